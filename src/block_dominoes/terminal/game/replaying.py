"""A recorded match as text, or one of its rounds as a picture."""

import sys
from collections.abc import Iterable, Sequence
from itertools import islice
from pathlib import Path

from rich.text import Text

from ...core.errors import DominoesError, FileError, RecordError
from ...core.files import check_outputs, write_atomically
from ...core.matches import Match
from ...core.phrases import counted, listed
from ...core.records import read_records
from ...core.rounds import Round
from ...core.scoring import add_changes
from ...drawing.svg import round_svg
from ..output import note
from . import scenes
from .screen import Screen


def show_matches(matches: Iterable[Match], only_round: int | None) -> None:
    screen = Screen()
    for index, match in enumerate(matches):
        if only_round is not None:
            _round_of(match, only_round)
        if index:
            screen.say()
        screen.say(f"Block Dominoes: {listed(match.names)}, {scenes.tell_target(match.rules)}.", "bold")
        _show_rounds(screen, match, only_round)
        if only_round is None:
            scenes.show_verdict(screen, match, "Score sheet")


def write_picture(record: Path, number: int | None, out: Path, *, overwrite: bool) -> Match:
    """Draw one round of a record, by default its last, and give back the match."""
    if out.suffix.lower() in (".json", ".jsonl"):
        raise FileError(
            f"cannot write {out}: that is a record's name: give the picture one that ends in .svg"
        )
    if out != Path("-"):
        check_outputs(out, overwrite=overwrite, inputs=[record])
    match, *more = islice(read_records(record), 2)
    if more:
        raise RecordError(f"{record} holds several matches: put the one that you mean in a file of its own")
    picture = round_svg(_round_of(match, number or match.round_count), match.names) + "\n"
    if out == Path("-"):
        sys.stdout.write(picture.encode("ascii", "xmlcharrefreplace").decode())
        return match
    write_atomically(out, picture)
    note(f"Drew round {number or match.round_count} in {out}")
    return match


def _round_of(match: Match, number: int) -> Round:
    if not match.round_count:
        raise DominoesError("the match has no rounds")
    if number > match.round_count:
        raise DominoesError(
            f"there is no round {number}: the match has {counted(match.round_count, 'round')}"
        )
    return match.rounds[number - 1]


def _show_rounds(screen: Screen, match: Match, only_round: int | None) -> None:
    scores = (0,) * match.rules.players
    for number, round in enumerate(match.rounds, start=1):
        scores = scores if round.outcome is None else add_changes(scores, round.outcome.changes)
        if only_round not in (None, number):
            continue
        screen.heading(f"Round {number}")
        dealt = zip(match.names, round.dealt, strict=True)
        screen.table([(name, scenes.tiles_text(hand)) for name, hand in dealt], "<<")
        screen.say()
        screen.draw(_turn_line(round, match.names, index) for index in range(len(round.history)))
        screen.say()
        scenes.show_hands(screen, match.names, round)
        if round.outcome is not None:
            scenes.show_score(screen, match, scores, round.outcome.changes)


def _turn_line(round: Round, names: Sequence[str], index: int) -> Text:
    told = scenes.tell_turn(round.rules, names, round.history[index])
    return Text(" ".join([f"{index + 1:2}. {told}", *scenes.tell_bonuses(round, names, index)]))
