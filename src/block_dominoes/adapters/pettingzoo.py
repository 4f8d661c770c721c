"""The game as a PettingZoo AEC environment. An episode is one round."""

import random
from typing import Any, ClassVar

import numpy as np

from ..core.dealing import check_seed
from ..core.errors import DominoesError, quoted
from ..core.explaining import explain_outcome
from ..core.opening import next_leader
from ..core.rounds import Round
from ..core.rules import Rules
from ..drawing.text import layout_text
from ..extras import needs_extra
from .encoding import Encoding, find_move

with needs_extra("rl"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper

__all__ = ["env"]

_RENDER_MODES = ["ansi", "human"]


def env(*, render_mode: str | None = None, preset: str = "standard", **rules: Any) -> Any:
    """An environment with these fields of `Rules`. Its agents are `player_0`, `player_1`, and so on."""
    return OrderEnforcingWrapper(_Environment(Rules.preset(preset, **rules), render_mode))


class _Environment(AECEnv):  # type: ignore[misc]
    metadata: ClassVar = {
        "name": "block_dominoes_v0",
        "render_modes": _RENDER_MODES,
        "is_parallelizable": False,
    }

    def __init__(self, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in _RENDER_MODES:
            raise DominoesError(f"render_mode must be 'ansi', 'human' or None, not {quoted(render_mode)}")
        self.render_mode = render_mode
        self.encoding = Encoding(rules)
        self.possible_agents = [f"player_{seat}" for seat in range(rules.players)]
        self.observation_spaces = {agent: _observation_space(self.encoding) for agent in self.possible_agents}
        self.action_spaces = {
            agent: spaces.Discrete(self.encoding.action_count) for agent in self.possible_agents
        }
        self._seeds = random.Random()
        self._leader: int | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> "spaces.Discrete[np.int64]":
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal. A seed starts afresh, with the deal of `Round.deal`; without one, the series goes on."""
        if seed is None:
            seed = self._seeds.getrandbits(128)
        else:
            seed = check_seed(seed)
            self._seeds, self._leader = random.Random(seed), None
        self.agents = list(self.possible_agents)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._move_to(Round.deal(self.encoding.rules, seed, self._leader))

    def step(self, action: int | None) -> None:
        if self.round.to_play is None:
            self._was_dead_step(action)
            return
        self._move_to(self.round.play(find_move(self.encoding, action, self.round.legal_moves)))

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.round.view(self.possible_agents.index(agent))
        mask = self.encoding.mask(view).astype(np.int8)
        return {"observation": self.encoding.observe(view), "action_mask": mask}

    def render(self) -> str | None:
        """The table as an onlooker sees it, with no hand."""
        if self.render_mode is None:
            return None
        text = "\n".join([layout_text(self.round.rules, self.round.history), *self._status()])
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def _move_to(self, round: Round) -> None:
        self.round = round
        opener = round.history[0].seat if round.is_over else None
        self._leader = next_leader(round.rules, round.outcome, opener)
        self.rewards = dict(zip(self.agents, self.encoding.rewards(round.outcome), strict=True))
        self.terminations = dict.fromkeys(self.agents, round.is_over)
        self.agent_selection = self.agents[round.to_play or 0]
        self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def _status(self) -> list[str]:
        round, names = self.round, self.possible_agents
        lines = [f"{names[turn.seat]}: {turn.move}" for turn in round.history[-1:]]
        lines.append(
            "Tiles: " + ", ".join(f"{names[seat]} {len(hand)}" for seat, hand in enumerate(round.hands))
        )
        if round.outcome is None:
            return [*lines, f"To play: {self.agent_selection}"]
        return [*lines, *explain_outcome(round.rules, names, round.outcome)]


def _observation_space(encoding: Encoding) -> spaces.Dict:
    rules, highest = encoding.rules, np.ones(encoding.observation_size, np.int8)
    parts = encoding.split(highest)
    parts["ends"][:] = rules.top + 4  # each tile that has the number can open one, and its double up to four
    parts["hand_sizes"][:] = rules.hand_size
    parts["order"][:] = rules.players * rules.hand_size
    return spaces.Dict(
        observation=spaces.Box(0, highest, dtype=np.int8),
        action_mask=spaces.Box(0, 1, (encoding.action_count,), np.int8),
    )
