"""SQLite: the schema, and how tables, score sheets and reviews are kept and backed up.

`database` opens the file and makes transactions durable. `tables`, `sheets`, `reviews` and `owner_keys` each
keep one kind of thing, and `sessions` is a stored match for a caller that can simply wait.
"""
