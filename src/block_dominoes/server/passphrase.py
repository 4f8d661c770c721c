"""The passphrase of a server that is not open to all, and the limit on guesses at it."""

import unicodedata
from urllib.parse import unquote

from ..core.errors import DominoesError
from ..core.language import mark, t
from ..core.refusals import Unauthorized
from ..tables.secrets import digest, matches
from .limits import Allowance, Limits

LEAST_LENGTH = 8
MOST_LENGTH = 200

_PLAYERS_REMEMBERED = 10_000


def check_new_passphrase(text: str) -> str:
    if not LEAST_LENGTH <= len(_plain(text)) <= MOST_LENGTH:
        raise DominoesError(
            f"a passphrase takes {LEAST_LENGTH} to {MOST_LENGTH} characters: a few words will do"
        )
    return text


class Passphrase:
    def __init__(self, text: str, limits: Limits) -> None:
        self._digest = digest(_plain(text))
        self._knowing: dict[str, None] = {}  # the digests of players' keys, the latest last
        self._guesses = Allowance(
            limits,
            limits.guesses_at_once,
            1 / limits.seconds_a_guess,
            mark("too many wrong passphrases from your address: wait a minute, and try again"),
        )

    def check(self, header: str | None, address: str, player_key: str | None = None) -> None:
        """An address with no guess left learns nothing, even from the right one.

        A player who has given it already is not guessing, and so is not shut out by a neighbour who is.
        """
        if not header:
            raise Unauthorized(
                t("this needs the server’s passphrase: ask whoever runs it"), kind="needs_passphrase"
            )
        is_right, player = matches(_plain(unquote(header)), self._digest), digest(player_key or "")
        if is_right and player in self._knowing:
            return
        client = f"guesses of {address}"  # this machine's address gets no more, as it may be a tunnel's
        self._guesses.spend(client)
        if not is_right:
            raise Unauthorized(t("that is not the passphrase"), kind="wrong_passphrase")
        self._guesses.borrow(client, -1)
        if player_key:
            self._knowing[player] = None
        if len(self._knowing) > _PLAYERS_REMEMBERED:
            del self._knowing[next(iter(self._knowing))]


def _plain(text: str) -> str:
    """A phone's keyboard chooses capitals, spaces and the form of an apostrophe by itself."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())
