"""A table's rules in words, under their topics."""

from .language import tc
from .rules import HOUSE_RULES, Rules

TOPICS = ("Deal", "Opening", "Doubles", "False pass", "Scoring", "Block", "Bonuses", "Match")


def topic_name(topic: str) -> str:
    return {
        "Deal": tc("topic", "Deal"),
        "Opening": tc("topic", "Opening"),
        "Doubles": tc("topic", "Doubles"),
        "False pass": tc("topic", "False pass"),
        "Scoring": tc("topic", "Scoring"),
        "Block": tc("topic", "Block"),
        "Bonuses": tc("topic", "Bonuses"),
        "Match": tc("topic", "Match"),
    }[topic]


def rules_card(rules: Rules) -> list[tuple[str, str]]:
    """What this table has agreed, as (heading, sentences) pairs."""
    said = [(rule.topic, rule.sentence(rules)) for rule in HOUSE_RULES.values()]
    card = {topic: [text for each, text in said if each == topic and text] for topic in TOPICS}
    return [(topic_name(topic), " ".join(texts)) for topic, texts in card.items() if texts]
