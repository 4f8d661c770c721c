"""One file a subcommand: `NAME.py` defines the function `NAME`, and may define its own `Command` class.

These files load with `--help`, so each imports the engine, the server and NumPy inside its function.
"""
