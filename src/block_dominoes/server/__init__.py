"""The HTTP server: routes, live sockets, and the page's files in `static/`.

A request passes `guard`, finds its seat in `access`, and changes a `LiveTable` (`live`), which stores the
change through `writer` before it pushes each seat's state (`table_states`). `running` starts
and stops it all.
"""
