"""The back end of an installed product: Numba compiles each kernel for this machine, on its first use."""
