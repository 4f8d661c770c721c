"""The few words that the coach's answers choose among. Nothing here loads the engine."""

from typing import Literal

Unit = Literal["points", "chance"]
Verdict = Literal["best", "close", "mistake"]
EndingKind = Literal["out", "block_won", "block_tied", "block_lost", "beaten"]
