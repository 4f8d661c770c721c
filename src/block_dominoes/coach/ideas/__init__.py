"""The ideas that hints, reviews, lessons, puzzles and a player's mistakes are all told in.

An idea is an exact fact that sets one move apart from another. `vocabulary` names them, and loads no engine.
`sequels` has the shape of a fact. `passes`, `partners`, `blocks`, `bonuses` and `own_hand` find the facts,
and `proving` offers one as the reason only if the search bears it out.
"""
