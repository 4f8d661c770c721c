"""Checking what an organiser settles before the first draw."""

from collections.abc import Sequence

from ..core.checks import is_whole, plain_int
from ..core.errors import quoted, suggestion
from ..core.language import t
from ..core.rules import Rules, check_rules
from .entrants import MAX_ENTRANTS, EventError

FORMATS = ("rotating", "swiss", "round_robin", "stay_on")
MAX_SITTINGS = 100
MAX_STAY_ON_DRAWS = 1000  # each may be for one table alone
MAX_TABLES = MAX_ENTRANTS // 2
MAX_MATCHES = MAX_SITTINGS * MAX_TABLES
MAX_SEED = 2**64 - 1


def check_game(rules: object, format: object) -> tuple[Rules, str]:
    """Unless the format is given, partners rotate, and a game for two is Swiss."""
    rules = check_rules(rules)
    if len(rules.sides) != 2 or rules.scoring != "add":
        raise EventError(t("an event needs a game with two sides, in which the winner adds points"))
    if format is None:
        return rules, "rotating" if rules.teams else "swiss"
    if format == "rotating" and not rules.teams:
        raise EventError(t("partners can rotate only in a game of partners"))
    return rules, check_choice("format", format, FORMATS)


def check_choice(name: str, value: object, choices: Sequence[str]) -> str:
    if not isinstance(value, str) or value not in choices:
        message = t(
            "{rule} must be one of {allowed}, not {value}",
            rule=name,
            allowed=", ".join(choices),
            value=quoted(value),
        )
        raise EventError(message + (suggestion(value, choices) if isinstance(value, str) else ""))
    return value


def check_number(name: str, value: object, least: int, most: int) -> int:
    value = plain_int(value)
    if not is_whole(value) or not least <= value <= most:
        raise EventError(
            t(
                "{rule} must be a whole number from {least} to {most}, not {value}{why}",
                rule=name,
                least=least,
                most=most,
                value=quoted(value),
                why="",
            )
        )
    return value


def check_tables(tables: object, format: str) -> int | None:
    if tables is not None and format != "stay_on":
        raise EventError(t("the number of tables is set only where the winners stay on"))
    return None if tables is None else check_number("tables", tables, 1, MAX_TABLES)
