"""One file for each group of routes. A file's `router` is found by itself."""
