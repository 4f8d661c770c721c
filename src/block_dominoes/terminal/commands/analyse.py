"""`analyse`: what to play in a position, from one player's tiles alone."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any

import typer

from ...core.errors import DominoesError
from ...core.limits import MAX_EFFORT
from ...core.lines import names_seen_by, view_after
from ...core.phrases import counted
from ...core.position_text import view_from_arguments, view_from_text
from ...core.turn_lists import split_turns
from ..options import Json, RuleFlags, with_rule_flags
from ..output import announce_compiling, print_json


def _part(metavar: str, text: str, **limits: Any) -> Any:
    return typer.Option(metavar=metavar, help=text, rich_help_panel="Position", show_default=False, **limits)


@with_rule_flags
def analyse(
    flags: RuleFlags,
    source: Annotated[
        str | None,
        typer.Argument(metavar="[POSITION|LOG]", help="A position's text or link, or a referee's log."),
    ] = None,
    hand: Annotated[str | None, _part("TILES", "Your tiles as they were dealt.")] = None,
    turns: Annotated[str, _part("TURNS", "The turns so far, or more to add to the position.")] = "",
    opener: Annotated[int | None, _part("SEAT", "Who made the forced opening. You are seat 0.")] = None,
    leader: Annotated[int | None, _part("SEAT", "Who led any tile, instead of --opener.")] = None,
    scores: Annotated[str | None, _part("N,N,...", "The match's scores before the round, by seat.")] = None,
    player: Annotated[str | None, _part("NAME", "Whose round to take from a log.")] = None,
    round: Annotated[int | None, _part("N", "Which round of the match or log, from 1.", min=1)] = None,
    turn: Annotated[int | None, _part("N", "Go back to just before this turn, from 1.", min=1)] = None,
    effort: Annotated[
        int, typer.Option(metavar="N", min=1, max=MAX_EFFORT, help="Think as long as for this many hints.")
    ] = 1,
    as_json: Json = False,
) -> None:
    """Rank your moves in a position, guess the others' tiles and replies, and grade your choices so far."""
    parts = {"--hand": hand, "--opener": opener, "--leader": leader, "--scores": scores}
    names: tuple[str, ...] | None = None
    if source is None:
        _refuse({"--player": player}, "is for a log")
        if hand is None:
            example = "--hand '6-6 6-1 5-4 4-2 3-3 2-0 1-0' --opener 0 --turns '6-6 6-4'"
            raise DominoesError(f"give a position's text, a log, or your tiles, as in: analyse {example}")
        if (opener is None) == (leader is None):
            raise DominoesError("say who opened, with either --opener or --leader. You are seat 0")
        match = {"scores": _read_scores(scores), "round_number": None if round is None else round - 1}
        given = {"rules": flags.rules(), "seat": 0, "dealt": split_turns(hand), "moves": split_turns(turns)}
        view = view_from_arguments({**given, **match, "opener": opener, "leader": leader})
    elif _is_position(source):
        rules = {"A rule's flag": flags.given or None}
        _refuse({**parts, "--player": player, "--round": round, **rules}, "cannot go with a position's text")
        view = view_from_text(source, turns)
    else:
        from ..logged_rounds import position_in_log

        _refuse(parts, "cannot go with a log")
        text, names = position_in_log(Path(source), flags.over_a_sheet, player, round)
        view = view_from_text(text, turns, names)
    if turn is not None and turn > len(view.history) + 1:
        raise DominoesError(f"there is no turn {turn}: the position has {counted(len(view.history), 'turn')}")
    announce_compiling()
    from ..study_report import (  # only now, so that bad input never waits for the engine
        show_study,
        study_json,
    )

    view = view if turn is None else view_after(view, turn - 1)
    names = names or names_seen_by(view.rules, view.seat)
    if as_json:
        print_json(study_json(view, names, effort))
    else:
        show_study(view, names, effort)


def _is_position(source: str) -> bool:
    try:
        return ("=" in source or "#" in source) and not Path(source).is_file()
    except OSError:  # too long for a file's name
        return True


def _refuse(flags: Mapping[str, object], why: str) -> None:
    if name := next((name for name, value in flags.items() if value is not None), None):
        raise DominoesError(f"{name} {why}")


def _read_scores(text: str | None) -> list[int] | None:
    try:
        return None if text is None else [int(score) for score in text.split(",")]
    except ValueError:
        raise DominoesError("--scores takes whole numbers with commas, such as 40,85") from None
