"""Flags that several subcommands share."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from ..core.rules import CHOICES, PRESETS, Rules
from ..processors import MAX_WORKERS

Json = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Make the run repeatable.")]
Workers = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, max=MAX_WORKERS, help="Cores to use. All of them, if left out."),
]
Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where matches are stored. Your data folder, if left out.")
]

_RULE_FLAGS: dict[str, tuple[Any, str, str]] = {
    "preset": (str | None, "NAME", f"Start from a known game: {', '.join(PRESETS)}."),
    "players": (int | None, "N", "2, 3 or 4."),
    "teams": (bool | None, "", "Seats 0 and 2 against seats 1 and 3."),
    "top": (int | None, "N", "The set's highest number, 2 to 9."),
    "hand_size": (int | None, "N", "Tiles each. Standard: 7 for two players, else 5."),
    "layout": (str | None, "NAME", "How many ends a double opens"),
    "opening": (str | None, "NAME", "Who opens"),
    "agreed_tile": (str | None, "TILE", "The tile that opens when no double was dealt."),
    "scoring": (str | None, "NAME", "Winners add, or losers subtract"),
    "award_from": (str | None, "NAME", "Whose pips are scored"),
    "target": (int | None, "N", "The score that ends the match. Standard: 100."),
    "false_pass": (str | None, "NAME", "What a pass with a tile that fits gets"),
    "penalty": (int | None, "N", "The cost of a false pass under deduct. Standard: 10."),
}


def _unmark_switches(parameters: list[Any]) -> list[Any]:
    """Typer's help puts `<bool>` beside a switch, as if it took a value."""
    for parameter in parameters:
        if getattr(parameter, "is_flag", False):
            parameter.metavar = ""
    return parameters


class Program(TyperGroup):
    def get_params(self, ctx: Any) -> list[Any]:
        return _unmark_switches(super().get_params(ctx))


class Subcommand(TyperCommand):
    def get_params(self, ctx: Any) -> list[Any]:
        return _unmark_switches(super().get_params(ctx))


@dataclass(frozen=True)
class RuleFlags:
    """The rule flags that the user gave, with the preset's fields spelled out beneath them."""

    given: dict[str, Any]

    def rules(self, **defaults: Any) -> Rules:
        return Rules.preset("standard", **{**defaults, **self.given})


def with_rule_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Give a subcommand one flag for each rule. It receives them as its `flags: RuleFlags` argument."""

    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        given = {name: value for name in _RULE_FLAGS if (value := arguments.pop(name)) is not None}
        preset = given.pop("preset", "standard")
        if preset not in PRESETS:
            Rules.preset(preset)  # refuses it by name
        command(flags=RuleFlags({**PRESETS[preset], **given}), **arguments)

    own = [p for p in inspect.signature(command, eval_str=True).parameters.values() if p.name != "flags"]
    parameters = [*own, *map(_rule_parameter, _RULE_FLAGS)]
    run.__dict__["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    del run.__wrapped__
    return run


def _rule_parameter(name: str) -> inspect.Parameter:
    kind, metavar, text = _RULE_FLAGS[name]
    if name in CHOICES:
        standard, *others = CHOICES[name]
        text = f"{text}: {standard} (standard), {', '.join(others)}."
    option = typer.Option(metavar=metavar or None, help=text, rich_help_panel="Rules", show_default=False)
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[kind, option]
    )
