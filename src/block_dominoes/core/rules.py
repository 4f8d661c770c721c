"""What a table agrees on before it plays. Each field of `Rules` is the one description of its house rule."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, fields, replace
from types import SimpleNamespace
from typing import Any

from .errors import NotationError, RulesError, quoted, suggestion
from .house_rules import Choice, HouseRule, Need, described
from .limits import MAX_TOP, PLAYERS
from .phrases import MINUS, counted, listed
from .pickling import may_gain_fields
from .presets import PRESETS
from .tiles import Tile, tile_set

_ADDING = Need("scoring", ("add",))
_COUNTING_ROUNDS = Need("award_from", ("one",))
_NO_DIFFERENCE = Need("award_from", ("opponents", "all", "one"))
_RULES_IN_EVERY_RECORD = 12  # the first release's, which come first


def _boneyard_size(rules: Any) -> int:
    return len(tile_set(rules.top)) - int(rules.players * rules.hand_size)


def _deal(rules: "Rules") -> str:
    who = "Two pairs of partners" if rules.teams else f"{rules.players} players"
    spare = _boneyard_size(rules)
    rest = f"The boneyard of {counted(spare, 'tile')} is never drawn." if spare else "There is no boneyard."
    return f"{who}, {counted(rules.hand_size, 'tile')} each, from the double-{rules.top} set. {rest}"


def _without_a_double(rules: "Rules") -> str:
    if rules.agreed_tile is None:
        return "With no double dealt, the heaviest tile does."
    return f"With no double dealt, {rules.agreed_tile} does, or else the heaviest tile."


def _match(rules: "Rules") -> str:
    if rules.scoring == "subtract":
        return f"The match ends when a score falls to {MINUS}{rules.target}. The highest score wins."
    return f"The first to {counted(rules.target, 'point')} wins."


def _love(rules: "Rules") -> str:
    if rules.opening in ("highest_double", "rotate"):
        return "Whenever every side has scored, all scores go back to 0."
    return "Whenever every side has scored, all scores go back to 0, and the highest double opens again."


def _round_bonuses(rules: "Rules") -> str:
    bonuses = rules.round_bonuses
    if len(bonuses) > 1:
        return f"Premios: the winners of the first {len(bonuses)} rounds get {listed(bonuses)} more."
    return f"Premio: the winner of the first round gets {bonuses[0]} more." if bonuses else ""


def _bonus(label: str, help: str, says: str) -> Any:
    return described("number", 0, "Bonuses", label, help, most=1000, needs=_ADDING, says=says)


@may_gain_fields
@dataclass(frozen=True, slots=True)
class Rules:
    """A variant of the game. With no arguments, the standard one."""

    # fmt: off
    players: int = described(
        "number", 2, "Deal", "Players", "How many people play.",
        *(Choice(count, str(count)) for count in PLAYERS),
        least=min(PLAYERS), most=max(PLAYERS),
    )
    _: KW_ONLY
    teams: bool = described(
        "switch", False, "Deal", "Sides",
        "The first and third players are partners, against the second and fourth.",
        Choice(False, "Everyone for themselves"),
        Choice(True, "Partners, sitting opposite"),
        needs=Need("players", (4,)),
    )
    top: int = described(
        "number", 6, "Deal", "Set", "The set's highest number.",
        *(Choice(top, f"Double-{top}") for top in range(2, MAX_TOP + 1)),
        least=2, most=MAX_TOP,
    )
    hand_size: int = described(
        "number", lambda rules: 7 if rules.players == 2 else 5, "Deal", "Tiles in a hand",
        "How many tiles each player is dealt: as standard, 7 for two players and 5 for more.",
        least=1, most=lambda rules: len(tile_set(rules.top)) // rules.players,
        why_most=lambda rules: f"{rules.players} players share a set of {len(tile_set(rules.top))} tiles",
        says=_deal,
    )
    layout: str = described(
        "choice", "branch", "Doubles", "A double opens", "How many ends a double opens.",
        Choice("branch", "Two ends: branching",
               "A double lies crosswise and opens two ends, so the layout branches."),
        Choice("line", "One end: a classic line",
               "A double lies crosswise and opens one end, so the layout stays a line."),
        Choice("spinner", "All sides, if it is the first",
               "The first double is played from all four sides. Later doubles open one end."),
    )
    opening: str = described(
        "choice", "highest_double", "Opening", "Who opens", "Who opens the rounds after the first.",
        Choice("highest_double", "The highest double", "The highest double opens."),
        Choice("winner", "The last winner, with any tile",
               "The last round's winner leads any tile. "
               "At the start and after a tie, the highest double opens."),
        Choice("winning_side", "The last winner, or their partner",
               "The last round's winner leads any tile, or hands the lead to their partner. "
               "At the start and after a tie, the highest double opens.", Need("teams", (True,))),
        Choice("rotate", "Each player in turn",
               "The highest double opens the first round. "
               "After that the lead moves on one seat each round, and the leader plays any tile."),
    )
    agreed_tile: Tile | None = described(
        "tile", None, "Opening", "Opening tile if no double is dealt",
        "The tile that opens when no double was dealt. Without one, the heaviest does.",
        applies=lambda rules: _boneyard_size(rules) > rules.top, says=_without_a_double,
    )
    scoring: str = described(
        "choice", "add", "Scoring", "Scoring", "Whether winners add points or losers subtract them.",
        Choice("add", "The winner adds points"),
        Choice("subtract", "Losers subtract their pips",
               "Each side loses its own pips, except a side that went out."),
    )
    award_from: str = described(
        "choice", "difference", "Scoring", "The winner's award", "What the winner of a round scores.",
        Choice("difference", "Their pips, less yours in a block",
               "Going out wins the opponents' pips. A block wins their pips minus your own."),
        Choice("opponents", "The opponents' pips",
               "The winner scores the opponents' pips, after a block too."),
        Choice("all", "All the pips left", "The winner scores every pip left in any hand."),
        Choice("one", "One point for the round", "A round is worth 1, whatever pips are left."),
        needs=_ADDING, applies=_ADDING.is_met,
    )
    target: int = described(
        "number", 100, "Match", "Points to win", "The score that ends the match.",
        least=1, most=1000, says=_match,
    )
    false_pass: str = described(
        "choice", "forced_play", "False pass", "Passing with a tile that fits",
        "What happens to a pass with a tile that fits.",
        Choice("forced_play", "You must play it",
               "A pass with a tile that fits does not stand: the player must play."),
        Choice("deduct", "Costs points",
               lambda rules: "A pass with a tile that fits stands, is announced, "
               f"and costs {counted(rules.penalty, 'point')}."),
    )
    penalty: int = described(
        "number", 10, "False pass", "Points that a false pass costs",
        "What a false pass costs, where it stands.",
        least=1, most=1000, applies=lambda rules: rules.false_pass == "deduct",
    )
    direction: str = described(
        "choice", "clockwise", "Deal", "Direction of play", "How people are seated in the picture.",
        Choice("clockwise", "Clockwise"),
        Choice("anticlockwise", "Anticlockwise", "Play goes anticlockwise, to the right."),
        applies=lambda rules: rules.players > 2,
    )
    block_winner: str = described(
        "choice", "side", "Block", "A block goes to", "Which counts are compared after a block.",
        Choice("side", "The side with the fewest pips", "The side with the fewest pips wins a block."),
        Choice("hand", "The lowest single hand",
               "The lowest single hand wins a block for its side.", _NO_DIFFERENCE),
        Choice("blocker", "The blocker or the next player",
               "Whoever laid the last tile compares hands with the next player, "
               "and the lower one wins the block.", _NO_DIFFERENCE),
        applies=lambda rules: rules.players > 2,
    )
    block_tie: str = described(
        "choice", "void", "Block", "A tied block", "What happens when sides share the lowest count.",
        Choice("void", "Scores nothing", "A tied block scores nothing."),
        Choice("opener", "Goes to the side that opened",
               "A tied block goes to the side that opened the round, if it shares the lowest count."),
        Choice("carry", "Makes the next round worth 2",
               "After a tied block, the next round that has a winner is worth 2.", _COUNTING_ROUNDS),
    )
    both_ends_bonus: int = _bonus(
        "Capicúa: going out on both ends",
        "The bonus for going out with a tile, not a double, whose two numbers are both open.",
        "Capicúa: going out with a tile whose two different numbers are both open scores {}.",
    )
    double_blank_bonus: int = _bonus(
        "Chuchazo: going out with 0-0", "The bonus for going out with 0-0.",
        "Chuchazo: going out with 0-0 scores {}.",
    )
    opening_pass_bonus: int = _bonus(
        "Pase de salida: a pass on your opening", "The opener's bonus when the next player passes.",
        "Pase de salida: the opener scores {} if the next player passes.",
    )
    all_pass_bonus: int = _bonus(
        "Pase corrido: everyone else passes",
        "The bonus for making everyone else pass, and then laying another tile.",
        "Pase corrido: making everyone else pass, and then laying another tile, scores {}.",
    )
    round_bonuses: tuple[int, ...] = described(
        "numbers", (), "Bonuses", "Premios: winning the first rounds",
        "The bonuses for winning the first round, the second and so on, such as 100,75,50,25.",
        most=1000, needs=_ADDING, says=_round_bonuses,
    )
    love: bool = described(
        "switch", False, "Match", "When every side has scored",
        "All scores go back to 0 whenever every side is above 0.",
        Choice(False, "Play goes on"),
        Choice(True, "Scores go back to 0 (love)", _love),
        needs=_COUNTING_ROUNDS,
    )
    # fmt: on

    def __post_init__(self) -> None:
        for name, rule in HOUSE_RULES.items():
            object.__setattr__(self, name, rule.checked(getattr(self, name), self))

    @staticmethod
    def preset(name: str, **changes: Any) -> "Rules":
        """A well-known game by name, with any field changed."""
        return rules_from_dict({**preset_values(name), **changes})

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


HOUSE_RULES: dict[str, HouseRule] = {
    field.name: replace(field.metadata["rule"], name=field.name) for field in fields(Rules)
}
TOPICS = ("Deal", "Opening", "Doubles", "False pass", "Scoring", "Block", "Bonuses", "Match")


def preset_values(name: object) -> dict[str, Any]:
    """The rules in which a preset differs from the standard game."""
    if not isinstance(name, str) or name not in PRESETS:
        raise RulesError(f"there is no preset {quoted(name)}: choose from {', '.join(PRESETS)}")
    return dict(PRESETS[name].values)


def rules_from_dict(values: Mapping[str, Any]) -> Rules:
    """Rules from JSON or flags. A missing rule is standard; an unknown one is refused by name."""
    _check_names(values)
    return Rules(**values)


def rules_to_dict(rules: Rules) -> dict[str, Any]:
    """The rules for JSON. One that is newer than the first release is left out while it is standard.

    So an older release reads whatever it can play, and refuses the rest by name.
    """
    changed = house_rules_of(rules)
    return {
        name: json_value(rules, name)
        for place, name in enumerate(HOUSE_RULES)
        if place < _RULES_IN_EVERY_RECORD or name in changed
    }


def json_value(rules: Rules, name: str) -> Any:
    value = getattr(rules, name)
    return str(value) if isinstance(value, Tile) else list(value) if isinstance(value, tuple) else value


def house_rules_of(rules: Rules) -> list[str]:
    """The names of the rules that are not standard."""
    return [name for name, rule in HOUSE_RULES.items() if getattr(rules, name) != rule.standard_for(rules)]


def with_changes(rules: Rules, changes: Mapping[str, Any]) -> Rules:
    """The rules after a player's changes on a form, with the others giving way where they no longer fit."""
    _check_names(changes)
    new = SimpleNamespace()
    for name, rule in HOUSE_RULES.items():
        standard = rule.standard_for(new)
        kept = getattr(rules, name) if standard == rule.standard_for(rules) else standard
        try:
            value = rule.checked(changes.get(name, kept), new)
        except RulesError as error:
            if name in changes and error.kind != "unmet_need":
                raise
            value = rule.range_for(new)[1] if error.kind == "out_of_range" else standard
        setattr(new, name, value)
    return Rules(**vars(new))


def rules_card(rules: Rules) -> list[tuple[str, str]]:
    """What this table has agreed, as (heading, sentences) pairs."""
    said = [(rule.topic, rule.sentence(rules)) for rule in HOUSE_RULES.values()]
    card = {topic: [text for each, text in said if each == topic and text] for topic in TOPICS}
    return [(topic, " ".join(texts)) for topic, texts in card.items() if texts]


def check_in_set(rules: Rules, tile: Tile) -> Tile:
    if tile.high > rules.top:
        raise NotationError(f"{tile} is not in the set, which goes up to {rules.top}-{rules.top}")
    return tile


def check_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise RulesError(f"rules must be a Rules value, such as Rules(players=3), not {quoted(rules)}")
    return rules


def _check_names(values: Mapping[str, Any]) -> None:
    for name in values:
        if name not in HOUSE_RULES:
            raise RulesError(f"there is no rule {quoted(name)}{suggestion(str(name), HOUSE_RULES)}")
