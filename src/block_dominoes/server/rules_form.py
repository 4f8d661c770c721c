"""What the page is told in order to draw the house rules, of which it knows none by itself."""

from typing import Any

from ..core.presets import PRESETS
from ..core.rules import HOUSE_RULES, TOPICS, Rules, json_value


def form_for(rules: Rules) -> list[dict[str, Any]]:
    """A field for each rule, by topic. One that is not `shown` leaves nothing to decide under these rules."""
    return [
        {
            "name": name,
            "kind": rule.kind,
            "topic": rule.topic,
            "label": rule.label,
            "help": rule.help,
            "value": json_value(rules, name),
            "choices": [{"value": it.value, "label": it.label} for it in rule.choices_for(rules)],
            "shown": rule.is_open(rules),
        }
        for name, rule in sorted(HOUSE_RULES.items(), key=lambda pair: TOPICS.index(pair[1].topic))
    ]


def games() -> list[dict[str, str]]:
    """The presets by name, each with a line on what is special about it."""
    return [{"name": name, "label": it.label, "about": it.about} for name, it in PRESETS.items()]
