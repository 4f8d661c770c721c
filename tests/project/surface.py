"""The public surface, one fact a line. `python -m tests.project.surface` rewrites the stored listing."""

import inspect
import pkgutil
import re
import sys
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import typer.main

import block_dominoes as bd
from block_dominoes.core.presets import PRESETS
from block_dominoes.core.rules import HOUSE_RULES
from block_dominoes.server.app import routers
from block_dominoes.terminal.app import PROGRAM, app

LISTING = Path(__file__).with_name("surface.txt")

EXTRAS = {"block_dominoes.adapters.pettingzoo": "pettingzoo", "block_dominoes.adapters.openspiel": "pyspiel"}
ADAPTERS = ("block_dominoes.adapters.batch", *EXTRAS)
UNAVAILABLE = tuple(module for module, package in EXTRAS.items() if find_spec(package) is None)

# Other classes are only handed to users. Their constructors stay unpinned, so that they can gain fields.
MADE_BY_USERS = {"Batch", "Encoding", "ISMCTSBot", "Match", "Move", "Rules", "Tile"}


def pinned():
    lines = LISTING.read_text(encoding="utf-8").splitlines()
    return {line for line in lines if not line.startswith(UNAVAILABLE)}


def current():
    names = [line for module in public_modules() for line in module_lines(module)]
    return {*names, *command_lines(PROGRAM, typer.main.get_command(app)), *route_lines(), *choice_lines()}


def public_modules():
    """Each package that has an `__all__`, and the adapters."""
    packages = [found.name for found in pkgutil.iter_modules(bd.__path__, f"{bd.__name__}.") if found.ispkg]
    modules = [import_module(name) for name in (bd.__name__, *packages, *ADAPTERS) if name not in UNAVAILABLE]
    return [module for module in modules if hasattr(module, "__all__")]


def module_lines(module):
    for name in module.__all__:
        value, path = getattr(module, name), f"{module.__name__}.{name}"
        if inspect.isclass(value):
            yield from class_lines(path, value)
        else:
            yield path + signature(value)


def class_lines(path, kind):
    ours = [base for base in kind.__mro__ if base.__module__.startswith(bd.__name__)]
    if issubclass(kind, BaseException):
        bases = [base.__name__ for base in kind.__mro__[1:] if base not in Exception.__mro__]
        yield f"{path} is a kind of {', '.join(bases) or 'Exception'}"
    else:
        yield path + (signature(kind) if kind.__name__ in MADE_BY_USERS else "")
    for name in {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}:
        if not name.startswith("_"):
            yield f"{path}.{name}{signature(getattr(kind, name, None))}"


def signature(value):
    """Without annotations or addresses, which print differently from one Python to the next."""
    if not callable(value):
        return ""
    parameters = inspect.signature(value).parameters.values()
    bare = [parameter.replace(annotation=parameter.empty) for parameter in parameters]
    return re.sub(r" at 0x\w+", "", str(inspect.Signature(bare))).replace(repr(bd.Rules()), "Rules()")


def command_lines(path, command):
    yield path
    arguments = [parameter for parameter in command.params if parameter.param_type_name == "argument"]
    for place, argument in enumerate(arguments, start=1):
        kind = "required" if argument.required else "optional"
        yield f"{path} argument {place}: {kind}{', repeatable' if argument.nargs == -1 else ''}"
    for option in command.params:
        if option.param_type_name == "option" and not option.hidden:
            value = "" if option.is_flag else " VALUE..." if option.multiple else " VALUE"
            for flag in (*option.opts, *option.secondary_opts):
                yield f"{path} {flag}{value}{' (required)' if option.required else ''}"
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from command_lines(f"{path} {name}", subcommand)


def route_lines():
    for route in (route for router in routers() for route in router.routes):
        for method in getattr(route, "methods", None) or ["WebSocket"]:
            yield f"route {route.path} {method}"


def choice_lines():
    yield from (f"bot {name}" for name in bd.bots.LADDER)
    yield from (f"preset {name}: {preset.values}" for name, preset in PRESETS.items())
    for name, rule in HOUSE_RULES.items():
        yield from (f"rule {name}={choice.value}" for choice in rule.choices if rule.kind == "choice")


if __name__ == "__main__":
    if UNAVAILABLE:
        sys.exit(f"The listing would lack {' and '.join(UNAVAILABLE)}: install every extra first.")
    LISTING.write_text("".join(f"{line}\n" for line in sorted(current())), encoding="utf-8", newline="\n")
    print(f"Wrote {LISTING}. In its diff, a line that is gone may be a broken promise.")
