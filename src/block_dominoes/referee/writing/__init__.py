"""A judged sheet as a report in words, a log, a grid or a record."""
