"""The warnings that arise in reading. They outlive the file, so each is a kind and arguments, worded anew."""

from typing import Any

from ...core.language import mark, t
from ...core.phrases import listed
from ..sheets import Note
from .settings import near_setting
from .spelling import CELL_FLAGS, typed

# Stored sheets hold these kinds and the names of their arguments, so neither may change.
_WARNINGS = {
    "round_number": mark("round {number} comes after round {before}."),
    "cell_date": mark("the date {text} was read as the tile {tile}."),
    "line_date": mark("a date was read as the tile {tile}."),
    "empty_cell": mark("the cell under {name} is empty, and was read as out."),
    "shared_bonus": mark("a bonus written under both partners was counted once."),
    "counting_column": mark("the column {text} counts up by one, and was read as the rounds' numbers."),
    "other_column": mark("the column {text} is no player's, and was passed over."),
    "headless_column": mark("column {number} has no heading, and was passed over."),
    "like_totals": mark(
        "the numbers look like running totals, but each round was scored by itself. "
        "If they are totals, use {totals}."
    ),
    "no_round": mark("{text} is no round, and was passed over."),
    "no_rule": mark("{text} is no rule, and was passed over."),
    "near_rule": mark("{text} is no rule{hint}, so the row is a title."),
    "sums_as_total": mark("this adds up the rounds, and was read as their total."),
    "unread_total_row": mark("this total has no number under each name, and was passed over."),
    "other_worksheet": mark("The worksheet {text} was passed over, for {chosen}."),
    "title_game": mark("the title {text} set the game to {game}."),
    "title_target": mark("the title {text} set the target to {target}."),
    "title_unfit": mark("the title {text} names a game for four, and set no rule."),
    "target_taken": mark("No target is given, so the match was taken to be played to {target}."),
    "wrong_total": mark("the total says {written}, but the rounds come to {sums}."),
    "falling_total": mark("the total under {name} goes back by {points} here."),
    # Only stored sheets have the rest.
    "bare_counts": mark(
        "nothing says what these numbers are, so they were read as the pips left. "
        "If they are points won, use {scored}."
    ),
    "sums_as_round": mark(
        "this row was scored as a round, but it adds up those above it. If it is their total, remove it."
    ),
    "unread_total_line": mark("this total has no number for each name, and was passed over."),
    "rule_above_players": mark("{text} is above the Players line, so it is a title and sets no rule."),
    "line_above_players": mark("{text} is above the Players line, and was passed over."),
    "valueless_formula": mark("Formulas with no result, as in cell {cell}, were read as empty."),
    "title_names_game": mark("The title {text} sets no rule. If it should, add the rule 'Preset: {game}'."),
    "title_names_target": mark(
        "The title {text} sets no rule. If it should, add the rule 'Target: {target}'."
    ),
}
_WORDINGS: dict[str, Any] = {"hint": near_setting, "game": typed, "written": listed, "sums": listed}


def warning(line: int | None, kind: str, /, **arguments: Any) -> Note:
    """In the reader's language. `arguments` are JSON values, and what was written comes `quoted`."""
    values = {name: _WORDINGS.get(name, str)(value) for name, value in arguments.items()}
    return Note(line, t(_WARNINGS[kind], **values, **CELL_FLAGS), kind, arguments)
