"""What people say in a room. Everybody in it hears everything, so partners have no channel of their own."""

from dataclasses import replace

from ..core.checks import is_printable, is_visible
from ..core.errors import DominoesError, quoted
from ..core.language import mark, t
from .room import Message
from .table import Table, room_of

MESSAGES_KEPT = 30
MAX_MESSAGE_LENGTH = 200

CALLS = {
    "hello": mark("Hello, everybody!"),
    "your_turn": mark("Your play!"),
    "well_played": mark("Well played!"),
    "pass": mark("I pass!"),
    "domino": mark("Domino!"),
    "blocked": mark("Blocked!"),
    "luck": mark("What luck!"),
    "again": mark("One more match!"),
}
"""A call is stored by its name, and each person reads it in their own language."""


def say(table: Table, place: int, call: str | None, text: str | None, key: str | None) -> Table:
    """A repeat, which brings the same `key`, changes nothing."""
    room, speaker = room_of(table), table.people[place]
    if (call is None) == (text is None):
        raise DominoesError("give call or text, and not both")
    if call is not None and call not in CALLS:
        raise DominoesError(f"there is no call {quoted(call)}: choose from {', '.join(CALLS)}")
    if key is not None and any((it.member, it.key) == (speaker.member, key) for it in room.talk):
        return table
    typed = None if text is None else _checked(text)
    message = Message(room.said + 1, speaker.member or "", speaker.name, call, typed, key)
    return table.changed(room=replace(room, talk=(*room.talk, message)[-MESSAGES_KEPT:], said=message.number))


def words_of(message: Message) -> str:
    return message.text or t(CALLS[message.call or ""])


def _checked(typed: str) -> str:
    """On one line."""
    text = " ".join(typed.split())
    if len(text) > MAX_MESSAGE_LENGTH:
        raise DominoesError(t("a message can have {limit} characters at most", limit=MAX_MESSAGE_LENGTH))
    if not is_visible(text):
        raise DominoesError(t("a message needs a character that can be seen"))
    if not all(map(is_printable, text)):
        raise DominoesError(t("a message cannot hold a control character"))
    return text
