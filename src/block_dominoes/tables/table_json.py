"""A table as the JSON that is stored: a body, and each round apart. It must be read for ever."""

import json
from collections.abc import Sequence
from dataclasses import replace
from operator import attrgetter
from typing import Any

from ..core.dealing import check_hands
from ..core.matches import with_round
from ..core.records import round_to_dict
from ..core.rounds import Round, stakes_of
from ..core.rules import rules_from_dict, rules_to_dict
from .grants import Grant, untraced
from .new_tables import lone_round
from .notices import Notice
from .room import Message, Room, TallyRow
from .summaries import Standing, Summary, standing_of
from .table import Seat, Table, match_for

DAMAGE = (ValueError, TypeError, LookupError, AttributeError)
"""What reading a damaged row raises."""

_PLAIN_FIELDS = ("origin", "kind", "parent", "rematch", "seed", "lobby", "practice", "aids")
_FIELDS = ("seats", "nicknames", "invites", "notices", "room", "watchers", *_PLAIN_FIELDS)
_compact = json.JSONEncoder(separators=(",", ":"), default=vars).encode
_in_the_body = attrgetter(*_FIELDS, "phase", "match.rules", "match.round_count", "match.scores")


def body_text(table: Table) -> str:
    body = {name: getattr(table, name) for name in _FIELDS}
    if table.kind == "swap":  # it has no earlier rounds from which to work out what it is worth
        stakes = stakes_of(table.match.round)
        body["stakes"] = (stakes.carry, stakes.bonus, stakes.pass_room)
    return _compact({"rules": rules_to_dict(table.rules), **body, "standing": standing_of(table)._asdict()})


def has_same_body(before: Table, after: Table) -> bool:
    """It has after most moves, which change only their round."""
    return _in_the_body(before) == _in_the_body(after)


def round_text(round: Round) -> str:
    return _compact(round_to_dict(round))


def summary_from(id: str, updated: float, text: str) -> Summary:
    body = json.loads(text)
    # Schema 1 has no such key.
    has_record = body["kind"] == "match" and body["standing"]["finished_rounds"] > 0
    return Summary(
        id,
        updated,
        rules_from_dict(body["rules"]),
        tuple(map(_seat, body["seats"])),
        Standing(**{"has_record": has_record, **body["standing"]}),
        **{name: body[name] for name in ("kind", "origin", "practice", "rematch")},
        room=(body.get("room") or {}).get("id"),
    )


def people_from(text: str) -> list[Seat]:
    """Those in a room, without its bots and empty seats."""
    body = json.loads(text)
    return [person for person in map(_seat, body["seats"] + body["watchers"]) if person.is_person]


def table_from(id: str, row: tuple[int, int, float, str], rounds: Sequence[tuple[int | None, str]]) -> Table:
    """Every move is replayed, so a score is never trusted."""
    revision, version, updated, text = row
    body = json.loads(text)
    rules = rules_from_dict(body["rules"])
    seats = tuple(map(_seat, body["seats"]))
    match = match_for(rules, seats)
    for leader, stored in rounds:
        entry = json.loads(stored)
        hands = check_hands(rules, entry["hands"])
        if "stakes" in body:
            match = match_for(rules, seats, [lone_round(rules, hands, leader, *body["stakes"])])
        else:
            match = with_round(match, hands, leader)
        end_ids = entry.get("end_ids") or [None] * len(entry["moves"])
        for move, end_id in zip(entry["moves"], end_ids, strict=True):
            match = match.play(move, end_id=end_id)
    return Table(
        match=match,
        seats=seats,
        nicknames=body.get("nicknames", False),
        invites=tuple(Grant(it) if isinstance(it, str) else _grant(it) for it in body["invites"]),
        notices=tuple(Notice(**notice) for notice in body["notices"]),
        room=_room(body["room"]) if body.get("room") else None,
        watchers=tuple(map(_seat, body.get("watchers", ()))),
        id=id,
        revision=revision,
        version=version,
        updated=updated,
        **{name: body[name] for name in _PLAIN_FIELDS},
    )


def _room(values: dict[str, Any]) -> Room:
    tally = tuple(TallyRow(tuple(names), *counts) for names, *counts in values["tally"])
    return Room(**{**values, "tally": tally, "talk": tuple(Message(*it) for it in values["talk"])})


def _seat(values: dict[str, Any]) -> Seat:
    link = values["rejoin"]
    helped = tuple((number, how) for number, how in values.get("helped", ()))
    seat = Seat(**{**values, "rejoin": link and _grant(link), "helped": helped})
    grants = (_grant(it) if "through" in it else _untraced(seat, Grant(**it)) for it in values["grants"])
    return replace(seat, grants=tuple(grants))


def _grant(values: dict[str, Any]) -> Grant:
    return Grant(**{**values, "through": tuple(values.get("through", ()))})


def _untraced(seat: Seat, grant: Grant) -> Grant:
    """A token from schema 3, which any of the seat's player's devices may hold."""
    if grant.from_round is not None:
        return replace(grant, link=grant.digest)
    return replace(grant, through=(untraced(seat.device),)) if seat.owned or seat.device else grant
