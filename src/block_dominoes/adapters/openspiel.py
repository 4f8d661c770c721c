"""The game in OpenSpiel. Importing this module registers it as `block_dominoes`. A game is one round."""

import re
from functools import lru_cache
from random import Random
from typing import Any

import numpy as np

from ..bots.base import BuiltInBot
from ..core.checks import is_whole, plain_int
from ..core.errors import DominoesError, quoted
from ..core.limits import PLAYERS
from ..core.moves import Move
from ..core.rounds import Round
from ..core.rules import HOUSE_RULES, Rules, check_rules, json_value, rules_from_dict, rules_to_dict
from ..core.scoring import largest_lead
from ..core.views import View
from ..extras import needs_extra
from .encoding import encoding_of
from .spiel_states import Observer, Position, State, guess_state

with needs_extra("spiel"):
    import pyspiel
    from open_spiel.python.algorithms import ismcts, mcts

__all__ = ["ISMCTSBot", "load_game"]

_NAME = "block_dominoes"
# OpenSpiel's parameters cannot be None, so these values stand for it.
_UNSET: dict[str, Any] = {"hand_size": 0, "agreed_tile": "none", "round_bonuses": "none", "leader": -1}

_TYPE = pyspiel.GameType(
    short_name=_NAME,
    long_name="Block Dominoes with house rules",
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    min_num_players=min(PLAYERS),
    max_num_players=max(PLAYERS),
    provides_information_state_string=True,
    provides_information_state_tensor=True,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification={**{name: json_value(Rules(), name) for name in HOUSE_RULES}, **_UNSET},
)


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        given = {name: value for name, value in (parameters or {}).items() if value != _UNSET.get(name)}
        leader = given.pop("leader", None)
        if "round_bonuses" in given:
            given["round_bonuses"] = _read_bonuses(given["round_bonuses"])
        rules = rules_from_dict(given)
        Round.deal(rules, 0, leader)  # refuses a leader that these rules cannot have
        dealt, most = rules.players * rules.hand_size, largest_lead(rules)
        info = pyspiel.GameInfo(
            num_distinct_actions=encoding_of(rules).action_count,
            max_chance_outcomes=len(rules.tiles),
            num_players=rules.players,
            min_utility=-most,
            max_utility=most,
            utility_sum=0.0,
            max_game_length=dealt * rules.players + 1,  # at worst, everyone else passes after each tile
        )
        super().__init__(_TYPE, info, _parameters(rules, leader))
        self.rules, self.leader = rules, leader

    def __reduce__(self) -> tuple[Any, ...]:
        return load_game, (self.rules, self.leader)  # OpenSpiel's own pickling drops a subclass's attributes

    def new_initial_state(self) -> State:
        return State(self, Position(self.rules, self.leader))

    def max_chance_nodes_in_history(self) -> int:
        return self.rules.players * self.rules.hand_size

    def make_py_observer(self, iig_obs_type: Any = None, params: dict[str, Any] | None = None) -> Observer:
        kind = iig_obs_type or pyspiel.IIGObservationType(perfect_recall=True)
        if params or not kind.public_info or kind.private_info != pyspiel.PrivateInfoType.SINGLE_PLAYER:
            raise DominoesError("the only observation is that of one player, and it takes no parameters")
        return Observer(encoding_of(self.rules))


def load_game(rules: Rules, leader: int | None = None) -> Any:
    """`pyspiel.load_game`, from a `Rules` value. `leader` leads any tile, where `opening` has a lead."""
    Round.deal(check_rules(rules), 0, leader)
    return pyspiel.load_game(_NAME, _parameters(rules, leader))


def _parameters(rules: Rules, leader: int | None) -> dict[str, Any]:
    values = {**rules_to_dict(rules), "leader": leader}
    if rules.agreed_tile is not None:
        # In a game's text, OpenSpiel would take 6-5 for a number.
        values["agreed_tile"] = f"{rules.agreed_tile.high}x{rules.agreed_tile.low}"
    if rules.round_bonuses:
        values["round_bonuses"] = "".join(f"{bonus}x" for bonus in rules.round_bonuses)
    return {name: _UNSET[name] if value is None else value for name, value in values.items()}


def _read_bonuses(text: str) -> list[int]:
    """In a game's text, a comma would end the parameter, and a number alone would not be text."""
    if not re.fullmatch(r"([0-9]{1,9}x)*[0-9]{1,9}x?", text):
        raise DominoesError(f"round_bonuses must be written like 100x75x50, or 100x, not {quoted(text)}")
    return [int(number) for number in text.removesuffix("x").split("x")]


_shared_game = lru_cache(maxsize=16)(load_game)


class ISMCTSBot(BuiltInBot):
    """OpenSpiel's Python information-set search, with random rollouts, as a bot of ours.

    `exploration` is its UCT constant, in points.
    """

    def __init__(self, simulations: int = 100, exploration: float = 20.0) -> None:
        simulations = plain_int(simulations)
        if not is_whole(simulations) or simulations < 2:
            raise DominoesError(f"simulations must be a whole number from 2 up, not {quoted(simulations)}")
        if not isinstance(exploration, int | float | np.number) or not exploration >= 0:
            raise DominoesError(f"exploration must be a number from 0 up, not {quoted(exploration)}")
        self._simulations, self._exploration = simulations, exploration

    def _decide(self, view: View, rng: Random) -> Move:
        game, chance = _shared_game(view.rules, view.leader), np.random.RandomState(rng.getrandbits(32))
        rollouts = mcts.RandomRolloutEvaluator(random_state=chance)
        search = ismcts.ISMCTSBot(game, rollouts, self._exploration, self._simulations, random_state=chance)
        # Left alone, the search would draw its worlds from a generator that `rng` does not seed.
        search.set_resampler(lambda _state, _player: guess_state(game, view, rng))
        return encoding_of(view.rules).move(search.step(guess_state(game, view, rng)), view)


pyspiel.register_game(_TYPE, _Game)
