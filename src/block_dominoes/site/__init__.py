"""The site: the whole product as static files, which run in a browser with no server.

`build` writes them. `running` is the Python that only the browser runs, and `page/site/` has the scripts.
"""
