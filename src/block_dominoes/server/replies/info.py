"""Replies about the server itself, and about rules."""

from typing import Literal

from ...core.house_rules import Kind
from ..thinking import EngineStatus
from .shared import Reply, RulesAndCard, RuleValues, sometimes

RuleValue = bool | int | str | list[int] | None


class Bot(Reply):
    name: str
    level: str | None
    """What players call a built-in bot, from Beginner to Expert."""
    description: str


class Game(Reply):
    """A preset, as people are told of it."""

    name: str
    label: str
    about: str
    quick: RuleValues | None
    """Its rules as a quick game, first to three rounds, if it can be one."""


class Info(Reply):
    version: str
    owner: bool
    """Whether the request carried the owner key."""
    engine: EngineStatus
    bots: list[Bot]
    default_bot: str
    first_bot: str
    """The opponent for somebody who has not chosen one yet."""
    presets: dict[str, RuleValues]
    games: list[Game]
    loopback_only: bool
    """Whether only the server's own computer can reach it."""
    base_url: str


class FormChoice(Reply):
    value: RuleValue
    label: str


class FormField(Reply):
    name: str
    kind: Kind
    topic: str
    label: str
    help: str
    value: RuleValue
    choices: list[FormChoice]
    shown: bool
    """Whether the other rules leave anything to decide here."""


class RulesForm(RulesAndCard):
    form: list[FormField]


class Health(Reply):
    status: Literal["ok", "failing"]
    detail: str = sometimes("Why it is failing.")
    version: str
    engine: EngineStatus
    live_tables: int
    sockets: int
