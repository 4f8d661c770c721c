"""The ideas that puzzles are set on."""

from ...core.rules import Rules

THEMES = ("force-a-pass", "hold-the-double", "shed-the-double", "block", "avoid-a-block")
"""These suit every game."""

_WITH_PARTNERS = ("keep-partner-playing", "square-the-ends", "cover-their-number")


def themes_for(rules: Rules) -> tuple[str, ...]:
    return (*THEMES, *_WITH_PARTNERS) if rules.teams else THEMES
