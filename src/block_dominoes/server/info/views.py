"""The bots, the games, and the form for the house rules, of which the page knows none by itself."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from ... import __version__
from ...core.house_rules import Kind
from ...core.language import mark, t
from ...core.presets import PRESETS
from ...core.rules import HOUSE_RULES, Rules, json_value, rules_to_dict
from ...core.rules_card import TOPICS, topic_name
from ...core.scoring import only_winning_counts
from ...progress.levels import FIRST_OPPONENT, level_of
from ...tables.table import DEFAULT_BOT
from ...tables.talk import CALLS
from ..engine_loader import EngineStatus
from ..settings import Settings
from ..views import Counts, RulesAndCard, RuleValues, counted_in, described

QUICK_ROUNDS = 3

RuleValue = bool | int | str | list[int] | None

_BOTS = {
    "random": mark("Plays any tile that fits."),
    "heavy": mark("Gets rid of its heaviest tile."),
    "counter": mark("Counts the tiles and remembers who passed."),
    "sampler": mark("Imagines your hand many times over, and looks ahead."),
    "expert": mark("Looks ahead, and reads your choices too."),
}
_INSTALLED = mark("An installed bot.")


class Bot(TypedDict):
    name: str
    level: str | None
    """What players call a built-in bot, from Beginner to Expert."""
    description: str


class Game(TypedDict):
    """A preset, as people are told of it."""

    name: str
    label: str
    about: str
    counts: Counts
    quick: RuleValues | None
    """Its rules as a quick game, first to three rounds, if it can be one."""


class Call(TypedDict):
    """What one tap says in a room."""

    name: str
    text: str


class Info(TypedDict):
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
    calls: list[Call]
    loopback_only: bool
    """Whether only the server's own computer can reach it."""
    base_url: str


def info(bots: Sequence[str], settings: Settings, engine: EngineStatus, *, is_owner: bool) -> Info:
    return {
        "version": __version__,
        "owner": is_owner,
        "engine": engine,
        "bots": [
            {"name": name, "level": level_of(name), "description": t(_BOTS.get(name, _INSTALLED))}
            for name in bots
        ],
        "default_bot": DEFAULT_BOT,
        "first_bot": FIRST_OPPONENT,
        "presets": {name: rules_to_dict(Rules.preset(name)) for name in PRESETS},
        "games": list(map(_game, PRESETS)),
        "calls": [{"name": name, "text": t(text)} for name, text in CALLS.items()],
        "loopback_only": settings.loopback_only,
        "base_url": settings.base_url,
    }


def _game(name: str) -> Game:
    counts, quick = counted_in(Rules.preset(name)), Rules.preset(name, award_from="one", target=QUICK_ROUNDS)
    return {
        "name": name,
        "label": t(PRESETS[name].label),
        "about": t(PRESETS[name].about),
        "counts": counts,
        # Not for a game that counts rounds already, nor for one whose bonuses would outweigh the rounds.
        "quick": rules_to_dict(quick) if counts == "points" and only_winning_counts(quick) else None,
    }


class FormChoice(TypedDict):
    value: RuleValue
    label: str


class FormField(TypedDict):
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
    """By topic."""


def rules_form(rules: Rules) -> RulesForm:
    form: list[FormField] = [
        {
            "name": name,
            "kind": rule.kind,
            "topic": topic_name(rule.topic),
            "label": t(rule.label),
            "help": t(rule.help),
            "value": json_value(rules, name),
            "choices": [
                {"value": it.value, "label": t(it.label, value=it.value)} for it in rule.choices_for(rules)
            ],
            "shown": rule.is_open(rules),
        }
        for name, rule in sorted(HOUSE_RULES.items(), key=lambda pair: TOPICS.index(pair[1].topic))
    ]
    return {**described(rules), "form": form}
