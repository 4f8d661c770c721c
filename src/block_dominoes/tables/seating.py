"""Who sits where, and which secret opens which seat."""

from collections.abc import Sequence
from dataclasses import replace

from ..core.checks import check_new_name
from ..core.errors import DominoesError
from ..core.language import t
from ..core.names import stored_name
from ..core.refusals import Forbidden, Unauthorized, WrongMoment
from ..core.rules import Rules
from .grants import NOBODY, Grant, Recipient
from .hosting import before_leaving
from .secrets import digest, new_id
from .table import HUMAN, Seat, Table, check_not_left, match_for, seat_for, unused_name, with_default_names
from .tally import follow_new_name
from .turns import deal, dealt_if_due

SECRETS_KEPT = 32
"""How many tokens each of a seat's holders keeps, and how many invites a table: the first, and the latest."""


def find_grant(table: Table, token_digest: str) -> tuple[int, Grant] | None:
    """The place that this token was given for, even if a rejoin link has moved the seat since."""
    for index, seat in enumerate(table.people):
        for grant in seat.grants:
            if grant.digest == token_digest:
                return index, grant
    return None


def find_seat(table: Table, token_digest: str) -> tuple[int, Grant] | None:
    """The place that this token holds, or will from the next round."""
    found = find_grant(table, token_digest)
    if found is None:
        return None
    index, grant = found
    return found if grant.from_round is not None or grant.link == table.people[index].held_by else None


def has_invite(table: Table, invite: str) -> bool:
    return digest(invite) in (grant.digest for grant in table.invites)


def check_invite(table: Table, invite: str) -> None:
    if not has_invite(table, invite):
        raise Unauthorized(t("this invite is not for this table: ask the host for the link"))


def add_invite(table: Table, invite: str, host: Grant) -> Table:
    check_not_left(table)
    return table.amended(invites=_kept([*table.invites, host.passed_on(invite)]))


def add_token(
    table: Table, seat: int, token: str, to: Recipient = NOBODY, beside: Grant | None = None
) -> Table:
    """One more token for whoever sat down there or, `beside` a token from a rejoin link, for its holder."""
    new = to.grant(token)
    if beside is not None:
        through = tuple(dict.fromkeys((*beside.through, *new.through)))
        new = replace(beside, digest=new.digest, device=new.device, through=through)
    by_link: dict[str | None, list[Grant]] = {None: []}
    for grant in (*table.people[seat].grants, new):
        by_link.setdefault(grant.link, []).append(grant)
    grants = tuple(grant for held in by_link.values() for grant in _kept(held))
    return table.amended(people=table.people_with(seat, grants=grants))


def give_seat(table: Table, seat: int, token: str, to: Recipient) -> Table:
    """The first token for a person's seat at a table that was made with all its seats taken."""
    device = None if table.seats[seat].owned else to.device
    return table.amended(people=table.people_with(seat, grants=(to.grant(token),), device=device))


def claim(table: Table, seat: int, token: Grant, device: str) -> Table:
    """This token is that device's. So is the seat, unless the token came from a rejoin link."""
    person = table.people[seat]
    grants = tuple(replace(it, device=device) if it.digest == token.digest else it for it in person.grants)
    first = person.device if token.link else device
    return table.amended(people=table.people_with(seat, grants=grants, device=first))


def sit(
    table: Table,
    name: str | None,
    token: str,
    *,
    owned: bool,
    to: Recipient = NOBODY,
    index: int | None = None,
) -> Table:
    """Seat a person there, or else in the first empty seat. The first to sit is the host."""
    empty = [place for place, seat in enumerate(table.seats) if not seat.taken]
    if not empty:
        raise WrongMoment(t("this table is full"))
    if index is None:
        index = empty[0]
    elif index not in empty:
        raise DominoesError(f"seat {index} is not an empty seat for a person")
    people = list(table.people)
    people[index] = newcomer(table, index, name, token, owned, to)
    return reseated(table, people)


def newcomer(table: Table, place: int, name: str | None, token: str, owned: bool, to: Recipient) -> Seat:
    given = f"Player {place + 1}" if name is None else stored_name(check_new_name(name).strip())
    return Seat(
        name=unused_name(given, table.people),
        taken=True,
        host=table.host is None,
        owned=owned,
        device=None if owned else to.device,
        grants=(to.grant(token),),
        aids=table.aids,
        member=None if table.room is None else new_id(),
    )


def join(table: Table, name: str | None, token: str, *, owned: bool, to: Recipient) -> Table:
    """A guest takes the first empty seat, and everybody is told."""
    seated = sit(table, name, token, owned=owned, to=to)
    index = next(index for index, seat in enumerate(table.seats) if not seat.taken)
    notices = seated.notices_with("joined", index)
    return dealt_if_due(seated.amended(notices=notices))


def arrange(table: Table, order: Sequence[int]) -> Table:
    """Move people round. `order` gives, for each seat, the seat that its player comes from."""
    check_not_begun(table)
    if sorted(order) != list(range(len(table.seats))):
        raise DominoesError(f"order must name each seat from 0 to {len(table.seats) - 1} once")
    return reseated(table, [*(table.seats[old] for old in order), *table.watchers])


def assign(table: Table, seat: int, player: str) -> Table:
    """Give a seat to a bot, or empty it for a person. Whoever sat there loses it, and the links they made."""
    check_not_begun(table)
    if table.seats[seat].host:
        raise Forbidden(t("the host cannot give away their own seat"))
    if table.seats[seat].former_host:
        raise Forbidden(t("this seat belongs to whoever made the table: start, and let a bot play for them"))
    table = table.without({grant.digest for grant in table.seats[seat].grants})
    return dealt_if_due(reseated(table, [*table.seats[:seat], seat_for(player), *table.seats[seat + 1 :]]))


def leave(table: Table, seat: int) -> Table:
    """A guest gives up their seat before the first deal."""
    check_not_begun(table)
    table = before_leaving(table, seat)
    return assign(table, seat, HUMAN).amended(notices=table.notices_with("left", seat))


def rename(table: Table, seat: int, name: str) -> Table:
    check_not_begun(table)
    before = table.people[seat].name
    others = [other for index, other in enumerate(table.people) if index != seat and other.is_person]
    name = unused_name(stored_name(check_new_name(name).strip()), others)
    if name == before:
        return table
    table = follow_new_name(reseated(table, table.people_with(seat, name=name)), seat)
    return table.amended(notices=table.notices_with("renamed", seat, before=before))


def start(table: Table) -> Table:
    """Deal the first round. Starting twice does nothing."""
    if table.phase != "lobby":
        return table
    if not all(seat.taken for seat in table.seats):
        raise WrongMoment(t("a seat is still empty: wait for a guest, or give it to a bot"))
    if not any(seat.is_person for seat in table.seats):
        raise WrongMoment(t("only bots are seated: a person must take a seat"))
    return deal(table)


def agree_to_aids(table: Table, seat: int, agree: bool) -> Table:
    person = table.seats[seat]
    if person.aids == agree:
        return table
    return table.changed(
        people=table.people_with(seat, aids=agree), notices=table.notices_with("aids", seat, agrees=agree)
    )


def reseated(table: Table, people: Sequence[Seat], rules: Rules | None = None) -> Table:
    """Before the first deal, the table with these people in its places, and perhaps other rules."""
    rules, named = rules or table.rules, with_default_names(people, nicknames=table.nicknames)
    return table.changed(people=named, match=match_for(rules, named[: rules.players]))


def check_not_begun(table: Table) -> None:
    check_not_left(table)
    if table.phase != "lobby":
        raise WrongMoment(t("the match has begun"))


def _kept(grants: list[Grant]) -> tuple[Grant, ...]:
    return tuple(grants if len(grants) <= SECRETS_KEPT else (grants[0], *grants[2:]))
