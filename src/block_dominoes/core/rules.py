"""What a table agrees on before it plays. Each field of `Rules` is the one description of its house rule."""

from collections.abc import Mapping
from dataclasses import KW_ONLY, dataclass, fields, replace
from types import SimpleNamespace
from typing import Any

from . import rule_sentences as sentences
from .errors import NotationError, RulesError, quoted, suggestion
from .house_rules import Choice, HouseRule, Need, described
from .language import mark, t
from .limits import MAX_TARGET, MAX_TOP, PLAYERS
from .pickling import may_gain_fields
from .presets import PRESETS
from .tiles import Tile, tile_set

_ADDING = Need("scoring", ("add",))
_COUNTING_ROUNDS = Need("award_from", ("one",))
_NO_DIFFERENCE = Need("award_from", ("opponents", "all", "one"))
_RULES_IN_EVERY_RECORD = 12  # those that every reader of format 1 knows, which come first


def _bonus(label: str, help: str, says: str) -> Any:
    return described("number", 0, "Bonuses", label, help, most=1000, needs=_ADDING, says=says)


@may_gain_fields
@dataclass(frozen=True, slots=True)
class Rules:
    """A variant of the game. With no arguments, the standard one."""

    # fmt: off
    players: int = described(
        "number", 2, "Deal", mark("Players"), mark("How many people play."),
        *(Choice(count, str(count)) for count in PLAYERS),
        least=min(PLAYERS), most=max(PLAYERS),
    )
    _: KW_ONLY
    teams: bool = described(
        "switch", False, "Deal", mark("Sides"),
        mark("The first and third players are partners, against the second and fourth."),
        Choice(False, mark("Everyone for themselves")),
        Choice(True, mark("Partners, sitting opposite")),
        needs=Need("players", (4,)),
    )
    top: int = described(
        "number", 6, "Deal", mark("Set"), mark("The set's highest number."),
        *(Choice(top, mark("Double-{value}")) for top in range(2, MAX_TOP + 1)),
        least=2, most=MAX_TOP,
    )
    hand_size: int = described(
        "number", lambda rules: 7 if rules.players == 2 else 5, "Deal", mark("Tiles in a hand"),
        mark("How many tiles each player is dealt: as standard, 7 for two players and 5 for more."),
        least=1, most=lambda rules: len(tile_set(rules.top)) // rules.players,
        why_most=sentences.why_no_more_tiles,
        says=sentences.deal,
    )
    layout: str = described(
        "choice", "branch", "Doubles", mark("A double opens"), mark("How many ends a double opens."),
        Choice("branch", mark("Two ends: branching"),
               mark("A double lies crosswise and opens two ends, so the layout branches.")),
        Choice("line", mark("One end: a classic line"),
               mark("A double lies crosswise and opens one end, so the layout stays a line.")),
        Choice("spinner", mark("All sides, if it is the first"),
               mark("The first double is played from all four sides. Later doubles open one end.")),
    )
    opening: str = described(
        "choice", "highest_double", "Opening", mark("Who opens"),
        mark("Who opens the rounds after the first."),
        Choice("highest_double", mark("The highest double"), mark("The highest double opens.")),
        Choice("winner", mark("The last winner, with any tile"),
               mark("The last round's winner leads any tile. "
                    "At the start and after a tie, the highest double opens.")),
        Choice("winning_side", mark("The last winner, or their partner"),
               mark("The last round's winner leads any tile, or hands the lead to their partner. "
                    "At the start and after a tie, the highest double opens."), Need("teams", (True,))),
        Choice("rotate", mark("Each player in turn"),
               mark("The highest double opens the first round. "
                    "After that the lead moves on one seat each round, and the leader plays any tile.")),
    )
    agreed_tile: Tile | None = described(
        "tile", None, "Opening", mark("Opening tile if no double is dealt"),
        mark("The tile that opens when no double was dealt. Without one, the heaviest does."),
        applies=lambda rules: sentences.boneyard_size(rules) > rules.top, says=sentences.without_a_double,
    )
    scoring: str = described(
        "choice", "add", "Scoring", mark("Scoring"),
        mark("Whether winners add points or losers subtract them."),
        Choice("add", mark("The winner adds points")),
        Choice("subtract", mark("Losers subtract their pips"),
               mark("Each side loses its own pips, except a side that went out.")),
    )
    award_from: str = described(
        "choice", "difference", "Scoring", mark("The winner's award"),
        mark("What the winner of a round scores."),
        Choice("difference", mark("Their pips, less yours in a block"),
               mark("Going out wins the opponents' pips. A block wins their pips minus your own.")),
        Choice("opponents", mark("The opponents' pips"),
               mark("The winner scores the opponents' pips, after a block too.")),
        Choice("all", mark("All the pips left"), mark("The winner scores every pip left in any hand.")),
        Choice("one", mark("One point for the round"), mark("A round is worth 1, whatever pips are left.")),
        needs=_ADDING, applies=_ADDING.is_met,
    )
    target: int = described(
        "number", 100, "Match", mark("Points to win"), mark("The score that ends the match."),
        least=1, most=MAX_TARGET, says=sentences.match_end,
    )
    false_pass: str = described(
        "choice", "forced_play", "False pass", mark("Passing with a tile that fits"),
        mark("What happens to a pass with a tile that fits."),
        Choice("forced_play", mark("You must play it"),
               mark("A pass with a tile that fits does not stand: the player must play.")),
        Choice("deduct", mark("Costs points"),
               sentences.false_pass),
    )
    penalty: int = described(
        "number", 10, "False pass", mark("Points that a false pass costs"),
        mark("What a false pass costs, where it stands."),
        least=1, most=1000, applies=lambda rules: rules.false_pass == "deduct",
    )
    direction: str = described(
        "choice", "clockwise", "Deal", mark("Direction of play"),
        mark("How people are seated in the picture."),
        Choice("clockwise", mark("Clockwise")),
        Choice("anticlockwise", mark("Anticlockwise"), mark("Play goes anticlockwise, to the right.")),
        applies=lambda rules: rules.players > 2,
    )
    block_winner: str = described(
        "choice", "side", "Block", mark("A block goes to"), mark("Which counts are compared after a block."),
        Choice("side", mark("The side with the fewest pips"),
               mark("The side with the fewest pips wins a block.")),
        Choice("hand", mark("The lowest single hand"),
               mark("The lowest single hand wins a block for its side."), _NO_DIFFERENCE),
        Choice("blocker", mark("The blocker or the next player"),
               mark("Whoever laid the last tile compares hands with the next player, "
                    "and the lower one wins the block."), _NO_DIFFERENCE),
        applies=lambda rules: rules.players > 2,
    )
    block_tie: str = described(
        "choice", "void", "Block", mark("A tied block"),
        mark("What happens when sides share the lowest count."),
        Choice("void", mark("Scores nothing"), mark("A tied block scores nothing.")),
        Choice("opener", mark("Goes to the side that opened"),
               mark("A tied block goes to the side that opened the round, if it shares the lowest count.")),
        Choice("carry", mark("Makes the next round worth 2"),
               mark("After a tied block, the next round that has a winner is worth 2."), _COUNTING_ROUNDS),
    )
    both_ends_bonus: int = _bonus(
        mark("Capicúa: going out on both ends"),
        mark("The bonus for going out with a tile, not a double, whose two numbers are both open."),
        mark("Capicúa: going out with a tile whose two different numbers are both open scores {value}."),
    )
    double_blank_bonus: int = _bonus(
        mark("Chuchazo: going out with 0-0"), mark("The bonus for going out with 0-0."),
        mark("Chuchazo: going out with 0-0 scores {value}."),
    )
    opening_pass_bonus: int = _bonus(
        mark("Pase de salida: a pass on your opening"),
        mark("The opener's bonus when the next player passes."),
        mark("Pase de salida: the opener scores {value} if the next player passes."),
    )
    all_pass_bonus: int = _bonus(
        mark("Pase corrido: everyone else passes"),
        mark("The bonus for making everyone else pass, and then laying another tile."),
        mark("Pase corrido: making everyone else pass, and then laying another tile, scores {value}."),
    )
    round_bonuses: tuple[int, ...] = described(
        "numbers", (), "Bonuses", mark("Premios: winning the first rounds"),
        mark("The bonuses for winning the first round, the second and so on, such as 100,75,50,25."),
        most=1000, needs=_ADDING, says=sentences.round_bonuses,
    )
    love: bool = described(
        "switch", False, "Match", mark("When every side has scored"),
        mark("All scores go back to 0 whenever every side is above 0."),
        Choice(False, mark("Play goes on")),
        Choice(True, mark("Scores go back to 0 (love)"), sentences.love),
        needs=_COUNTING_ROUNDS,
    )
    pass_bonus_must_fit: bool = described(
        "switch", False, "Bonuses", mark("A pass bonus that would go past the target"),
        mark("A pass bonus is not paid if it would take the side past the target."),
        Choice(False, mark("Is paid")),
        Choice(True, mark("Is not paid (no caben)"),
               mark("No caben: a pass bonus is not paid if it would take the side past the target.")),
        needs=_ADDING, applies=lambda rules: bool(rules.opening_pass_bonus or rules.all_pass_bonus),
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
STANDARD = Rules()


def preset_values(name: object) -> dict[str, Any]:
    """The rules in which a preset differs from the standard game."""
    if not isinstance(name, str) or name not in PRESETS:
        raise RulesError(
            t(
                "there is no preset {name}: choose from {presets}",
                name=quoted(name),
                presets=", ".join(PRESETS),
            )
        )
    return dict(PRESETS[name].values)


def rules_from_dict(values: Mapping[str, Any]) -> Rules:
    """Rules from JSON or flags. A missing rule is standard; an unknown one is refused by name."""
    _check_names(values)
    return Rules(**values)


def rules_to_dict(rules: Rules) -> dict[str, Any]:
    """The rules for JSON. One that is not in every record is left out while it is standard.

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


def house_rules_of(rules: Rules, preset: str = "standard") -> list[str]:
    """The names of the rules that are not standard, or that differ from those of another preset."""
    values = PRESETS[preset].values
    return [
        name
        for name, rule in HOUSE_RULES.items()
        if getattr(rules, name) != values.get(name, rule.standard_for(rules))
    ]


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


def check_in_set(rules: Rules, tile: Tile) -> Tile:
    if tile.high > rules.top:
        raise NotationError(
            t("{tile} is not in the set, which goes up to {top}-{top}", tile=tile, top=rules.top)
        )
    return tile


def check_rules(rules: object) -> Rules:
    if not isinstance(rules, Rules):
        raise RulesError(f"rules must be a Rules value, such as Rules(players=3), not {quoted(rules)}")
    return rules


def _check_names(values: Mapping[str, Any]) -> None:
    for name in values:
        if name not in HOUSE_RULES:
            raise RulesError(
                t("there is no rule {name}{hint}", name=quoted(name), hint=suggestion(str(name), HOUSE_RULES))
            )
