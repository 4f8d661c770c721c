"""The compiled twin of the rules, and the searches that run on it."""
