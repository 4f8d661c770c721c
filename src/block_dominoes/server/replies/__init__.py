"""The shape of every JSON reply, for `/openapi.json`.

Most replies are built as plain values and sent as they are, so that a model never slows one down or alters
it. The tests' client holds each reply that it gets to its route's model.
"""
