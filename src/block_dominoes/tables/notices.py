"""What a whole table is told. A notice is stored as a kind and arguments, and worded when it is shown."""

from dataclasses import dataclass, field
from typing import Any

from ..core.phrases import counted

_TEXTS = {
    "joined": "{name} sat down.",
    "aids": lambda name, agrees: f"{name} {'agrees' if agrees else 'does not agree'} to the count and hints.",
    "false_pass": lambda name, cost: (
        f"{name} passed with a tile that fits, which costs {counted(cost, 'point')}."
    ),
    "take_back": "A move was taken back, so this match is practice.",
    "stand_in": "A bot ({bot}) is playing for {name}.",
    "bot_failed": "The bot {bot} failed, so its heaviest tile was played.",
    "reclaimed": "{name} is back.",
    "rejoin_link": lambda name, at_once: (
        f"The host made a rejoin link for {name}, good {'now' if at_once else 'from the next round'}."
    ),
    "new_rejoin_link": "The host made a new rejoin link for {name}. The earlier one no longer works.",
    "rejoined": "The rejoin link for {name} was used.",
    "left": "{name} left the table.",
    "renamed": "{before} is now called {name}.",
    "deputy": "{name} is the host while {absent} is away.",
    "host_back": "{name} is the host again.",
    "called": "{asker} asks whether {name} is still there.",
    "present": "{name} is still here.",
    "partner_leads": "{name} handed the lead to {partner}.",
    "rematch": "{name} started a rematch.",
}


@dataclass(frozen=True)
class Notice:
    """`arguments` has the `name` of the seat, and whatever else the kind's sentence needs.

    Only a notice that the first release stored has a `text`, and no arguments.
    """

    number: int
    kind: str
    seat: int
    arguments: dict[str, Any] = field(default_factory=dict)
    text: str | None = None

    def __str__(self) -> str:
        if self.text is not None:
            return self.text
        wording: Any = _TEXTS[self.kind]
        return str((wording if callable(wording) else wording.format)(**self.arguments))
