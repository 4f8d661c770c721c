"""A match in progress. The terminal and the browser share all of this.

A `Table` is an immutable value. `new_tables` makes one, and `turns`, `seating` and `rejoining` make the next.
Keeping it on disk is the job of `store`.
"""
