"""How a player is getting on: the levels, the kinds of mistake and the puzzle rating. It needs no engine."""
