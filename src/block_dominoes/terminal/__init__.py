"""The `block-dominoes` command and its screens."""
