"""The Python that only the site runs, in the browser's worker: what stands in for the server's process."""
