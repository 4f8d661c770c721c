"""The site's back end: `building` compiles the kernels to WebAssembly beforehand, and `calling` runs them."""
