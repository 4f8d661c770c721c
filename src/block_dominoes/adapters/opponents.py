"""The seats of a batch that the engine plays."""

from collections.abc import Mapping

import numpy as np

from ..bots.policy import weights_for
from ..core.checks import is_whole, plain_int
from ..core.errors import DominoesError, UnknownBot, quoted, suggestion
from ..core.rules import Rules
from ..engine.inference.clues import CLUE_FIELDS
from ..engine.inference.styles import CARELESS, HEAVY, SKILLED, STYLE_BITS
from ..engine.masks import MOVES
from ..engine.opponents import LEARNER, Opponents
from ..engine.runtime.chance import Stream

_STYLES = {"random": CARELESS, "heavy": HEAVY, "policy": SKILLED}


def styles_by_seat(rules: Rules, opponents: Mapping[int, str]) -> list[int]:
    """Each seat's style, or LEARNER. Refuses what a batch cannot play."""
    if not isinstance(opponents, Mapping):
        raise DominoesError(f"opponents maps seats to names, as in {{1: 'heavy'}}, not {quoted(opponents)}")
    styles = [LEARNER] * rules.players
    for seat, name in opponents.items():
        if not is_whole(plain_int(seat)) or not 0 <= seat < rules.players:
            raise DominoesError(
                f"opponents: there is no seat {quoted(seat)}: the game has 0 to {rules.players - 1}"
            )
        if not isinstance(name, str) or name not in _STYLES:
            hint = suggestion(str(name), tuple(_STYLES))
            raise UnknownBot(f"a batch cannot play {quoted(name)}{hint}: choose from {', '.join(_STYLES)}")
        styles[seat] = _STYLES[name]
    if LEARNER not in styles:
        raise DominoesError("opponents must leave at least one seat for you to play")
    if opponents and rules.hand_size == 1:
        raise DominoesError("opponents need a hand_size of 2 or more, or a round could end before your turn")
    return styles


def new_opponents(rules: Rules, styles: list[int], size: int, stream: Stream) -> Opponents | None:
    if set(styles) == {LEARNER}:
        return None
    return Opponents(
        styles=np.array(styles, np.int64),
        world_styles=sum(style << STYLE_BITS * seat for seat, style in enumerate(styles) if style != LEARNER),
        weights=weights_for(rules),
        clues=np.zeros((size, CLUE_FIELDS), np.int64),
        scores=np.zeros(MOVES),
        stream=stream,
    )
