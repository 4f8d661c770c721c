"""The games that a player's progress is kept apart by. House rules near a preset count as that preset."""

from functools import lru_cache
from typing import NamedTuple

from ..core.language import t
from ..core.presets import PRESETS
from ..core.rules import HOUSE_RULES, Rules, house_rules_of, with_changes

_SHAPE = ("players", "teams", "top", "hand_size", "layout")


class Game(NamedTuple):
    """The nearest `preset`, and the `changes` to it that make another game of it."""

    preset: str
    changes: tuple[tuple[str, object], ...] = ()

    @property
    def id(self) -> str:
        """Such as `dominican`, or `standard/players=3`."""
        return "/".join([self.preset, *(f"{name}={value}".lower() for name, value in self.changes)])

    @property
    def rules(self) -> Rules:
        return with_changes(Rules.preset(self.preset), dict(self.changes))

    @property
    def label(self) -> str:
        name = t(PRESETS[self.preset].label)
        return f"{name} ({'; '.join(_change_text(*it) for it in self.changes)})" if self.changes else name


@lru_cache(maxsize=256)
def game_of(rules: Rules) -> Game:
    """Another deal, layout or number of players makes another game. So does counting rounds for pips."""

    def distance(preset: str) -> tuple[int, int]:
        changed = set(house_rules_of(rules, preset)) - {"target"}
        return len(changed.intersection(_SHAPE)), len(changed)

    preset = min(PRESETS, key=distance)
    changed = [name for name in house_rules_of(rules, preset) if name in _SHAPE]
    if (rules.award_from == "one") != (Rules.preset(preset).award_from == "one"):
        changed.append("award_from")
    return Game(preset, tuple((name, getattr(rules, name)) for name in changed))


def _change_text(name: str, value: object) -> str:
    if (name, value) == ("award_from", "one"):
        return t("quick game")
    rule = HOUSE_RULES[name]
    choice = next((it.label for it in rule.choices if it.value == value), "{value}")
    return t("{rule}: {value}", rule=t(rule.label), value=t(choice, value=value))
