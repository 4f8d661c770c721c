"""What a table agrees on before it plays."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, fields
from typing import Any, cast

from .checks import is_whole, plain_int
from .errors import NotationError, RulesError, quoted, suggestion
from .limits import MAX_TOP
from .tiles import Tile, tile_set

RANGES = {"players": (2, 4), "top": (2, MAX_TOP), "target": (1, 1000), "penalty": (1, 1000)}
CHOICES = {
    "layout": ("branch", "line", "spinner"),
    "opening": ("highest_double", "winner"),
    "scoring": ("add", "subtract"),
    "award_from": ("difference", "opponents", "all"),
    "false_pass": ("forced_play", "deduct"),
}

_PARTNERS = {
    "players": 4,
    "teams": True,
    "hand_size": 7,
    "layout": "line",
    "opening": "winner",
    "award_from": "opponents",
}
PRESETS: dict[str, dict[str, Any]] = {
    "standard": {},
    "classic": {"layout": "line"},
    "partners": _PARTNERS,
    "double-nine": {**_PARTNERS, "top": 9, "hand_size": 10},
}


@dataclass(frozen=True, slots=True)
class Rules:
    """A variant of the game. With no arguments, the standard one."""

    players: int = 2
    _: KW_ONLY
    teams: bool = False
    top: int = 6
    hand_size: int = cast(int, None)  # left out, it becomes 7 for two players, else 5
    layout: str = "branch"
    opening: str = "highest_double"
    agreed_tile: Tile | None = None
    scoring: str = "add"
    award_from: str = "difference"
    target: int = 100
    false_pass: str = "forced_play"
    penalty: int = 10

    def __post_init__(self) -> None:
        for name, (least, most) in RANGES.items():
            value = plain_int(getattr(self, name))
            object.__setattr__(self, name, value)
            if not is_whole(value) or not least <= value <= most:
                raise RulesError(f"{name} must be a whole number from {least} to {most}, not {quoted(value)}")
        for name, allowed in CHOICES.items():
            value = getattr(self, name)
            if not isinstance(value, str) or value not in allowed:
                raise RulesError(f"{name} must be one of {', '.join(allowed)}, not {quoted(value)}")
        if not isinstance(self.teams, bool):
            raise RulesError(f"teams must be true or false, not {quoted(self.teams)}")
        if self.teams and self.players != 4:
            raise RulesError(f"teams needs 4 players, not {self.players}")
        if self.scoring == "subtract" and self.award_from != "difference":
            raise RulesError(f"scoring 'subtract' needs award_from 'difference', not {self.award_from!r}")
        object.__setattr__(self, "hand_size", self._checked_hand_size())
        object.__setattr__(self, "agreed_tile", self._checked_agreed_tile())

    @staticmethod
    def preset(name: str, **changes: Any) -> "Rules":
        """A well-known game by name, with any field changed."""
        if not isinstance(name, str) or name not in PRESETS:
            raise RulesError(f"there is no preset {quoted(name)}: choose from {', '.join(PRESETS)}")
        return rules_from_dict({**PRESETS[name], **changes})

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """The whole set, ascending."""
        return tile_set(self.top)

    @property
    def sides(self) -> tuple[tuple[int, ...], ...]:
        """The seats of each side."""
        return ((0, 2), (1, 3)) if self.teams else tuple((seat,) for seat in range(self.players))

    def side_of(self, seat: int) -> int:
        """The side's place in `sides`, which is also its lowest seat."""
        return seat % 2 if self.teams else seat

    def _checked_hand_size(self) -> int:
        size = (7 if self.players == 2 else 5) if self.hand_size is None else plain_int(self.hand_size)
        most = len(self.tiles) // self.players
        if not is_whole(size) or not 1 <= size <= most:
            raise RulesError(
                f"hand_size must be a whole number from 1 to {most}, not {quoted(size)}: "
                f"{self.players} players share a set of {len(self.tiles)} tiles"
            )
        return size

    def _checked_agreed_tile(self) -> Tile | None:
        if self.agreed_tile is None:
            return None
        try:
            tile = Tile.parse(self.agreed_tile)
        except NotationError as error:
            raise RulesError(f"agreed_tile: {error}") from None
        if tile.is_double or tile.high > self.top:
            raise RulesError(f"agreed_tile must be a tile of the set that is not a double, not {tile}")
        return tile


FIELDS = tuple(field.name for field in fields(Rules))


def rules_from_dict(values: Mapping[str, Any]) -> Rules:
    """Rules from JSON or flags. A missing rule is standard; an unknown one is refused by name."""
    for name in values:
        if name not in FIELDS:
            raise RulesError(f"there is no rule {quoted(name)}{suggestion(str(name), FIELDS)}")
    return Rules(**values)


def rules_to_dict(rules: Rules) -> dict[str, Any]:
    """Every rule spelled out, ready for JSON."""
    values = {name: getattr(rules, name) for name in FIELDS}
    return {**values, "agreed_tile": None if rules.agreed_tile is None else str(rules.agreed_tile)}


def check_in_set(rules: Rules, tile: Tile) -> Tile:
    if tile.high > rules.top:
        raise NotationError(f"{tile} is not in the set, which goes up to {rules.top}-{rules.top}")
    return tile


def check_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise RulesError(f"rules must be a Rules value, such as Rules(players=3), not {quoted(rules)}")
    return rules
