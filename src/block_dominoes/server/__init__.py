"""The HTTP server, and the page's files in `static/`.

A request passes `guard`, finds its seat in `access`, and reaches one of the `routes`, whose answers `replies`
describes. `live` holds the tables in play, `sheets` serves the score keeper, and `teaching` serves the coach,
the course and the analysis board. `process` starts and stops it all.
"""
