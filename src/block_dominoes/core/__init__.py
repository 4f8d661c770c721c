"""The rules of Block Dominoes, on the standard library alone.

Read in this order: `tiles`, `moves`, `rules`, `opening`, `placement`, `passing`, `score_items`, `scoring`,
`rounds`, `matches`.
"""
