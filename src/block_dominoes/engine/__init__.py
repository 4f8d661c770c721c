"""The compiled twin of the rules, and what runs on it.

The twin is in this folder: read `masks`, `rules`, `trail` and `scoring` first. `inference` works out what
the other seats hold, `search` values moves, and `runtime` has what compiled code needs in order to run.
"""
