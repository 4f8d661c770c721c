"""The HTTP server. Each folder but `process`, which starts and stops it, is a feature.

A request passes `guard`, is told apart in `credentials`, and reaches a feature's `routes`. Their replies are
declared and built in its `views`, and its `access` says who may ask. Other features use only what its
`__init__` lists.
"""
