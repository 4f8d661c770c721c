"""Every published figure comes from one of these. Run one as `python -m benchmarks.NAME`."""
