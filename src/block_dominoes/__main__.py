"""`python -m block_dominoes` runs the command."""

from .terminal.app import main

if __name__ == "__main__":
    main()
