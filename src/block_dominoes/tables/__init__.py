"""A match in progress, and where it is kept. The terminal and the browser share all of this.

A `Table` is an immutable value. `turns`, `seating` and `sequels` make the next value, `store` puts it on
disk, and `sessions` joins the two for a caller that can simply wait.
"""
