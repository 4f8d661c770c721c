"""Who sits where, and which secret opens which seat."""

from collections.abc import Sequence
from typing import TypeVar

from ..core.checks import check_new_name
from ..core.errors import DominoesError
from ..core.language import t
from ..core.names import stored_name
from .errors import Forbidden, Unauthorized, WrongMoment
from .hosting import founder, return_powers
from .secrets import digest
from .table import HUMAN, Grant, Seat, Table, match_for, unused_name, with_default_names
from .turns import deal, dealt_if_due

SECRETS_KEPT = 32
"""How many tokens a seat keeps, and how many invites a table does: the first, and the latest."""

_Secret = TypeVar("_Secret")


def find_seat(table: Table, token_digest: str) -> tuple[int, Grant] | None:
    for index, seat in enumerate(table.seats):
        for grant in seat.grants:
            if grant.digest == token_digest:
                return index, grant
    return None


def check_invite(table: Table, invite: str) -> None:
    if digest(invite) not in table.invites:
        raise Unauthorized(t("this invite is not for this table: ask the host for the link"))


def add_invite(table: Table, invite: str) -> Table:
    return table.amended(invites=_kept((*table.invites, digest(invite))))


def add_token(table: Table, seat: int, token: str) -> Table:
    grants = _kept((*table.seats[seat].grants, Grant(digest(token))))
    return table.amended(seats=table.seats_with(seat, grants=grants))


def claim(table: Table, seat: int, device: str) -> Table:
    return table.amended(seats=table.seats_with(seat, device=device))


def sit(table: Table, name: str | None, token: str, *, owned: bool, index: int | None = None) -> Table:
    """Seat a person there, or else in the first empty seat. The first to sit is the host."""
    empty = [place for place, seat in enumerate(table.seats) if not seat.taken]
    if not empty:
        raise WrongMoment(t("this table is full"))
    if index is None:
        index = empty[0]
    elif index not in empty:
        raise DominoesError(f"seat {index} is not an empty seat for a person")
    person = Seat(
        name=unused_name(
            f"Player {index + 1}" if name is None else stored_name(check_new_name(name).strip()), table.seats
        ),
        taken=True,
        host=not any(seat.host for seat in table.seats),
        owned=owned,
        grants=(Grant(digest(token)),),
        aids=table.aids,
    )
    return _reseated(table, [*table.seats[:index], person, *table.seats[index + 1 :]])


def join(table: Table, invite: str, name: str | None, token: str, *, owned: bool) -> Table:
    """Trade the invite for an empty seat. A retry, which brings the same token, changes nothing."""
    check_invite(table, invite)
    if find_seat(table, digest(token)) is not None:
        return table
    seated = sit(table, name, token, owned=owned)
    index = next(index for index, seat in enumerate(table.seats) if not seat.taken)
    notices = seated.notices_with("joined", index)
    return dealt_if_due(seated.amended(notices=notices))


def arrange(table: Table, order: Sequence[int]) -> Table:
    """Move people round. `order` gives, for each seat, the seat that its player comes from."""
    _check_not_begun(table)
    if sorted(order) != list(range(len(table.seats))):
        raise DominoesError(f"order must name each seat from 0 to {len(table.seats) - 1} once")
    return _reseated(table, [table.seats[old] for old in order])


def assign(table: Table, seat: int, player: str) -> Table:
    """Give a seat to a bot, or empty it for a person. Whoever sat there loses it."""
    _check_not_begun(table)
    if table.seats[seat].host:
        raise Forbidden(t("the host cannot give away their own seat"))
    new = Seat("") if player == HUMAN else Seat("", bot=player, taken=True)
    return dealt_if_due(_reseated(table, [*table.seats[:seat], new, *table.seats[seat + 1 :]]))


def leave(table: Table, seat: int) -> Table:
    """A guest gives up their seat before the first deal."""
    _check_not_begun(table)
    owner = founder(table)
    if owner is None or owner == seat:
        raise Forbidden(t("the host cannot leave their own table: delete it instead"))
    if table.seats[seat].host:
        table = return_powers(table, owner)
    return assign(table, seat, HUMAN).amended(notices=table.notices_with("left", seat))


def rename(table: Table, seat: int, name: str) -> Table:
    _check_not_begun(table)
    before = table.seats[seat].name
    others = [other for index, other in enumerate(table.seats) if index != seat and other.is_person]
    name = unused_name(stored_name(check_new_name(name).strip()), others)
    if name == before:
        return table
    renamed = _reseated(table, table.seats_with(seat, name=name))
    return renamed.amended(notices=renamed.notices_with("renamed", seat, before=before))


def start(table: Table) -> Table:
    """Deal the first round. Starting twice does nothing."""
    if table.phase != "lobby":
        return table
    if not all(seat.taken for seat in table.seats):
        raise WrongMoment(t("a seat is still empty: wait for a guest, or give it to a bot"))
    return deal(table)


def agree_to_aids(table: Table, seat: int, agree: bool) -> Table:
    person = table.seats[seat]
    if person.aids == agree:
        return table
    return table.changed(
        seats=table.seats_with(seat, aids=agree), notices=table.notices_with("aids", seat, agrees=agree)
    )


def _reseated(table: Table, seats: Sequence[Seat]) -> Table:
    named = with_default_names(seats, nicknames=table.nicknames)
    return table.changed(seats=named, match=match_for(table.rules, named))


def _check_not_begun(table: Table) -> None:
    if table.phase != "lobby":
        raise WrongMoment(t("the match has begun"))


def _kept(secrets: tuple[_Secret, ...]) -> tuple[_Secret, ...]:
    return secrets if len(secrets) <= SECRETS_KEPT else (secrets[0], *secrets[2:])
