"""One file a subcommand: `NAME.py` defines the function `NAME`.

These files load with `--help`, so each imports the engine, the server and NumPy inside its function.
"""
