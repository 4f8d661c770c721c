"""SQLite: the schema, and how tables, score sheets, players and reviews are kept and backed up.

`database` opens the file and makes transactions durable. `tables`, `sheets`, `players` and `reviews` each
keep one kind of thing. `people` says who is asking, and `access` takes access back, by way of `revocations`.
"""
