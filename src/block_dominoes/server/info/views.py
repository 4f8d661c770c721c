"""What the page is told in order to draw the house rules, of which it knows none by itself."""

from typing import Any

from ...core.language import t
from ...core.presets import PRESETS
from ...core.rules import HOUSE_RULES, Rules, json_value, rules_to_dict
from ...core.rules_card import TOPICS, topic_name
from ...core.scoring import only_winning_counts

QUICK_ROUNDS = 3


def form_for(rules: Rules) -> list[dict[str, Any]]:
    """A field for each rule, by topic. One that is not `shown` leaves nothing to decide under these rules."""
    return [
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


def games() -> list[dict[str, Any]]:
    """The presets by name, each with a line on what is special about it."""
    return [
        {"name": name, "label": t(it.label), "about": t(it.about), "quick": _quick(name)}
        for name, it in PRESETS.items()
    ]


def _quick(name: str) -> dict[str, Any] | None:
    """Not for a game that counts rounds already, nor for one whose bonuses would outweigh the rounds."""
    quick = Rules.preset(name, award_from="one", target=QUICK_ROUNDS)
    return (
        rules_to_dict(quick)
        if only_winning_counts(quick) and Rules.preset(name).award_from != "one"
        else None
    )
