"""Flags that several subcommands share."""

import functools
import inspect
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any

import typer
from typer.core import TyperCommand, TyperGroup

from ..core.house_rules import HouseRule, Kind
from ..core.presets import PRESETS
from ..core.rules import HOUSE_RULES, Rules, preset_values
from ..processors import MAX_WORKERS

BOT_HELP = "A bot is an installed name, a level such as hard, module:Name, or file.py:Name."

Json = Annotated[bool, typer.Option("--json", help="Print JSON alone.")]
Overwrite = Annotated[bool, typer.Option("--overwrite", help="Replace a file that exists already.")]
ForgetKeys = Annotated[bool, typer.Option("--forget-keys", help="Revoke all earlier owner keys.")]
Seed = Annotated[int | None, typer.Option(metavar="N", help="Make the run repeatable.")]
Workers = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, max=MAX_WORKERS, help="Cores to use. All of them, if left out."),
]
Data = Annotated[
    Path | None, typer.Option(metavar="DIR", help="Where matches are stored. Your data folder, if left out.")
]

_FLAG_KINDS: dict[Kind, tuple[Any, str | None]] = {
    "number": (int | None, "N"),
    "switch": (bool | None, None),
    "choice": (str | None, "NAME"),
    "tile": (str | None, "TILE"),
    "numbers": (str | None, "N,N,..."),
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
    """The `preset` and the other rule flags that the user gave."""

    preset: str | None
    changes: dict[str, Any]

    @property
    def given(self) -> dict[str, Any]:
        """The flags, with the preset's fields spelled out beneath them."""
        return {**preset_values("standard" if self.preset is None else self.preset), **self.changes}

    @property
    def over_a_sheet(self) -> dict[str, Any]:
        """The same for the referee. A game's usual target is not one that the table has stated."""
        if self.preset is None:
            return self.changes
        rules = {name: value for name, value in self.given.items() if name != "target"}
        return {"preset": self.preset, **rules, **self.changes}

    def rules(self, **defaults: Any) -> Rules:
        return Rules.preset("standard", **{**defaults, **self.given})


def with_rule_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Give a subcommand one flag for each rule. It receives them as its `flags: RuleFlags` argument."""

    @functools.wraps(command)
    def run(**arguments: Any) -> None:
        preset = arguments.pop("preset")
        given = {name: value for name in HOUSE_RULES if (value := arguments.pop(name)) is not None}
        command(flags=RuleFlags(preset, given), **arguments)

    own = [p for p in inspect.signature(command, eval_str=True).parameters.values() if p.name != "flags"]
    preset = _flag("preset", "choice", f"Start from a known game: {', '.join(PRESETS)}.")
    parameters = [*own, preset, *(_flag(name, rule.kind, _help(rule)) for name, rule in HOUSE_RULES.items())]
    run.__dict__["__signature__"] = inspect.Signature(parameters)
    run.__annotations__ = {parameter.name: parameter.annotation for parameter in parameters}
    del run.__wrapped__
    return run


def _help(rule: HouseRule) -> str:
    if rule.kind == "choice":
        values = (f"{it.value} (standard)" if it.value == rule.standard else it.value for it in rule.choices)
        return f"{rule.help} One of {', '.join(values)}."
    if rule.kind == "number" and not callable(rule.most):
        return f"{rule.help} From {rule.least} to {rule.most}; standard: {rule.standard}."
    return rule.help


def _flag(name: str, kind: Kind, text: str) -> inspect.Parameter:
    value_type, metavar = _FLAG_KINDS[kind]
    option = typer.Option(metavar=metavar, help=text, rich_help_panel="Rules", show_default=False)
    return inspect.Parameter(
        name, inspect.Parameter.KEYWORD_ONLY, default=None, annotation=Annotated[value_type, option]
    )
