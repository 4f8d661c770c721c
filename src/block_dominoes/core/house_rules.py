"""How a house rule is described. The descriptions themselves are the fields of `Rules`.

The flags, the page's form, the rules card, the sheet reader and the tests' random rules are all made from
them. A description may look at the rules that come before it, which its functions get as attributes.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from .checks import is_whole, plain_int
from .errors import NotationError, RulesError, quoted
from .language import t
from .phrases import listed
from .tiles import Tile

MOST_NUMBERS = 20

Kind = Literal["number", "switch", "choice", "tile", "numbers"]
Sentence = str | Callable[[Any], str]


class Need(NamedTuple):
    """An earlier rule, and the values that it must have."""

    rule: str
    allowed: tuple[Any, ...]

    def is_met(self, rules: Any) -> bool:
        return getattr(rules, self.rule) in self.allowed


class Choice(NamedTuple):
    """A value, its name on the form, and what the rules card `says` of it. Plain words are only marked."""

    value: Any
    label: str
    says: Sentence = ""
    needs: Need | None = None


@dataclass(frozen=True)
class HouseRule:
    """`topic` is the heading on the rules card and the form. `needs` holds for every value but the standard.

    `standard` and `most` may be functions of the earlier rules. Where `applies` is false the rule has no
    effect, so the form leaves it out.
    """

    kind: Kind
    standard: Any
    topic: str
    label: str
    help: str
    choices: tuple[Choice, ...] = ()
    least: int = 0
    most: int | Callable[[Any], int] = 0
    why_most: Sentence = ""
    needs: Need | None = None
    applies: Callable[[Any], bool] = lambda rules: True
    says: Sentence = ""
    name: str = ""

    def standard_for(self, rules: Any) -> Any:
        return _given(self.standard, rules)

    def range_for(self, rules: Any) -> tuple[int, int]:
        return self.least, _given(self.most, rules)

    def choices_for(self, rules: Any) -> list[Choice]:
        """The choices that the earlier rules allow."""
        return [choice for choice in self.choices if self.unmet_need(choice.value, rules) is None]

    def is_open(self, rules: Any) -> bool:
        """Whether a table with these rules has anything to decide here."""
        is_allowed = self.needs is None or self.needs.is_met(rules)
        return is_allowed and self.applies(rules) and len(self.choices_for(rules)) != 1

    def sentence(self, rules: Any) -> str:
        """What the rules card says of this rule, whose words may hold its `{value}`. Nothing if it is off."""
        value = getattr(rules, self.name)
        choice = self._choice(value)
        says = self.says or (choice.says if choice else "")
        if value == 0 or not self.applies(rules):
            return ""
        return says(rules) if callable(says) else t(says, value=value)

    def unmet_need(self, value: Any, rules: Any) -> Need | None:
        choice = self._choice(value)
        needs = () if value == self.standard_for(rules) else (self.needs, choice and choice.needs)
        return next((need for need in needs if need and not need.is_met(rules)), None)

    def checked(self, value: Any, rules: Any) -> Any:
        """The value as `Rules` holds it, if this rule allows it after these earlier ones."""
        if value is None and callable(self.standard):
            value = self.standard_for(rules)
        value = _CHECKS[self.kind](self, value, rules)
        if need := self.unmet_need(value, rules):
            subject = f"{self.name} {value!r}" if self.kind == "choice" else self.name
            wanted, found = listed(map(repr, need.allowed), "or"), getattr(rules, need.rule)
            message = t(
                "{subject} needs {other} {wanted}, not {found}",
                subject=subject,
                other=need.rule,
                wanted=wanted,
                found=repr(found),
            )
            raise RulesError(message, kind="unmet_need", rule=self.name, needs=need.rule)
        return value

    def _choice(self, value: Any) -> Choice | None:
        return next((choice for choice in self.choices if choice.value == value), None)


def described(
    kind: Kind, standard: Any, topic: str, label: str, help: str, *choices: Choice, **more: Any
) -> Any:
    """A described field of `Rules`. One whose standard depends on other rules defaults to `None`."""
    rule = HouseRule(kind, standard, topic, label, help, choices, **more)
    return field(default=None if callable(standard) else standard, metadata={"rule": rule})


def _given(value: Any, rules: Any) -> Any:
    return value(rules) if callable(value) else value


def _number(rule: HouseRule, value: Any, rules: Any) -> int:
    value, (least, most) = plain_int(value), rule.range_for(rules)
    if not is_whole(value) or not least <= value <= most:
        why = f": {_given(rule.why_most, rules)}" if rule.why_most else ""
        message = t(
            "{rule} must be a whole number from {least} to {most}, not {value}{why}",
            rule=rule.name,
            least=least,
            most=most,
            value=quoted(value),
            why=why,
        )
        raise RulesError(message, kind="out_of_range", rule=rule.name, least=least, most=most)
    return value


def _switch(rule: HouseRule, value: Any, rules: Any) -> bool:
    if not isinstance(value, bool):
        raise RulesError(
            t("{rule} must be true or false, not {value}", rule=rule.name, value=quoted(value)),
            rule=rule.name,
        )
    return value


def _choice(rule: HouseRule, value: Any, rules: Any) -> str:
    allowed = [choice.value for choice in rule.choices]
    if not isinstance(value, str) or value not in allowed:
        message = t(
            "{rule} must be one of {allowed}, not {value}",
            rule=rule.name,
            allowed=", ".join(allowed),
            value=quoted(value),
        )
        raise RulesError(message, rule=rule.name)
    return value


def _tile(rule: HouseRule, value: Any, rules: Any) -> Tile | None:
    try:
        tile = None if value is None else Tile.parse(value)
    except NotationError as error:
        raise RulesError(f"{rule.name}: {error}", kind="unfit_tile", rule=rule.name) from None
    if tile is not None and (tile.is_double or tile.high > rules.top):
        message = t(
            "{rule} must be a tile of the set that is not a double, not {tile}", rule=rule.name, tile=tile
        )
        raise RulesError(message, kind="unfit_tile", rule=rule.name)
    return tile


def _numbers(rule: HouseRule, value: Any, rules: Any) -> tuple[int, ...]:
    """A list, or text such as `100, 75, 50`."""
    (least, most), given = rule.range_for(rules), value
    if isinstance(value, str):
        value = [
            int(word) if re.fullmatch("[0-9]{1,9}", word) else word
            for word in re.findall(r"[^\s,;]+", value[:1000])
        ]
    is_list = isinstance(value, list | tuple) and len(value) <= MOST_NUMBERS
    numbers = tuple(map(plain_int, value)) if is_list else ()
    if not is_list or not all(is_whole(number) and least <= number <= most for number in numbers):
        message = t(
            "{rule} must be a list of up to {longest} whole numbers from {least} to {most}, not {given}",
            rule=rule.name,
            longest=MOST_NUMBERS,
            least=least,
            most=most,
            given=quoted(given),
        )
        raise RulesError(
            message, kind="unfit_list", rule=rule.name, least=least, most=most, longest=MOST_NUMBERS
        )
    return numbers


_CHECKS: dict[Kind, Callable[[HouseRule, Any, Any], Any]] = {
    "number": _number,
    "switch": _switch,
    "choice": _choice,
    "tile": _tile,
    "numbers": _numbers,
}
