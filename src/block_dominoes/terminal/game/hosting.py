"""The whole of `play`: open the store, find the match, sit down, and say how to come back."""

import os
from contextlib import suppress
from pathlib import Path

import typer
from rich.text import Text

from ...core.errors import DominoesError
from ...store.database import Database
from ..output import EXIT_INTERRUPTED, announce_compiling
from ..pasting import command_line
from . import scenes, starting
from .loop import Sitting
from .saving import RecordFile, check_not_the_store, read_record_file
from .screen import Screen
from .session import Session
from .words import Quit


def host(
    wishes: starting.Wishes, resume: str | None, save: Path | None, data: Path | None, *, overwrite: bool
) -> None:
    """`resume` is a record's path, or empty for the latest match, or `None` for a new one."""
    if save:
        check_not_the_store(save, data)
    announce_compiling()
    screen = Screen()
    record = RecordFile(save, overwrite=overwrite) if save else None
    opened = read_record_file(Path(resume)) if resume else None
    recorded = opened.match if opened else None
    if recorded is not None:
        starting.check_rules_agree(recorded, wishes)
        if recorded.is_over:
            screen.say(f"There is nothing left to play. {scenes.tell_verdict(recorded)}")
            return
    with Database.open(data) as database:
        if resume == "":
            session = starting.resume_latest(database, wishes)
            if record:
                record.check(session.match)
        else:
            if record:
                record.check(recorded)
            if opened is None:
                session = Session.start(database, *starting.new_match(wishes), seed=wishes.seed)
            else:
                session = starting.resume_record(database, opened, wishes)
                record = record or RecordFile(Path(resume or ""))
        _sit(Sitting(screen, session, record), data)


def _sit(sitting: Sitting, data: Path | None) -> None:
    try:
        sitting.play()
    except Quit:
        _leave(sitting, data)
    except EOFError:
        sitting.screen.say()
        _leave(sitting, data)
    except KeyboardInterrupt:
        sitting.screen.say()
        _leave(sitting, data)
        raise typer.Exit(EXIT_INTERRUPTED) from None
    except DominoesError:
        _leave(sitting, data)
        raise
    else:
        if sitting.record:
            sitting.screen.draw([Text(f"The record is in {sitting.record.path}")])


def _leave(sitting: Sitting, data: Path | None) -> None:
    # Ctrl-C can come between storing a move and noting it, so the store has the last word.
    with suppress(DominoesError):
        sitting.session.reload()
    sitting.keep_record()
    if sitting.session.is_over:
        sitting.screen.say(scenes.tell_verdict(sitting.session.match))
        return
    command = _resume_command(sitting.record.path if sitting.record else None, data)
    sitting.screen.say("The match is saved. To resume it:")
    sitting.screen.draw([Text(f"  {command}", style="bold")])


def _resume_command(record: Path | None, data: Path | None) -> str:
    words = ["play", "--resume"]
    if record is not None:
        words.append(_argument(record))
    if data is not None:
        words += ["--data", _argument(data)]
    return command_line(*words)


def _argument(path: Path) -> str:
    return f"{os.curdir}{os.sep}{path}" if str(path).startswith("-") else str(path)
