"""`play`: a match in the terminal."""

from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

import typer

from ..options import BOT_HELP, Data, Overwrite, RuleFlags, Seed, Subcommand, with_rule_flags


class Command(Subcommand):
    """Lets `--resume` go without a value, which Typer has no way to say. The value is then empty."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        filled = [
            "--resume=" if word == "--resume" and following.startswith("-") else word
            for word, following in pairwise([*args, "--"])
        ]
        return super().parse_args(ctx, filled)


@with_rule_flags
def play(
    flags: RuleFlags,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            metavar="NAME",
            help=f"The opponent: expert, if left out. {BOT_HELP} "
            "Repeat it for each other seat; human seats a friend.",
        ),
    ] = None,
    name: Annotated[str | None, typer.Option("--name", metavar="NAME", help="Your name.")] = None,
    seed: Seed = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Also keep the match's record in this file.")
    ] = None,
    overwrite: Overwrite = False,
    resume: Annotated[
        str | None,
        typer.Option(metavar="[FILE]", help="Go on with your latest unfinished match, or with this record."),
    ] = None,
    data: Data = None,
) -> None:
    """Play a match in the terminal."""
    from ...bots.registry import proper_name
    from ..game.hosting import host
    from ..game.starting import Wishes

    host(
        Wishes(flags, list(map(proper_name, bot or [])), name, seed), resume, save, data, overwrite=overwrite
    )
