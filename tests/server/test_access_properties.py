"""Whatever people do with their keys and links, just the right ones see each hand, and can delete.

The machine keeps its own account of one table and one sheet. A restore rolls that account back, except for
`ended`, the names of all that has been taken back.
"""

from copy import deepcopy
from dataclasses import dataclass, field
from inspect import signature
from itertools import count
from random import Random
from secrets import token_hex
from unittest.mock import AsyncMock, patch

import pytest

from block_dominoes.server.settings import Waits
from block_dominoes.store import access
from block_dominoes.store.backups import back_up, restore
from tests.server.clients import Player, ok, open_client

OWNER = "the owner"
RULES = {"hand_size": 1, "target": 1000}  # a round is one move


@dataclass
class Phone:
    key: str = field(default_factory=lambda: token_hex(16))
    owner_key: str = ""
    device: str = ""

    @property
    def headers(self):
        return {"X-Player-Key": self.key, "X-Owner-Key": self.owner_key}


@dataclass
class Token:
    """`hold` is the rejoin link by which it came to `device`. `role` is a sheet's, and `round` a link's."""

    secret: str
    needs: set
    seat: int = 0
    hold: str | None = None
    device: str | None = None
    role: str = "maker"
    round: int = 0

    @property
    def lasts_with(self):
        return {self.device, *self.needs} - {None}


@dataclass
class World:
    devices: set = field(default_factory=set)
    ties: list = field(default_factory=list)  # (a join's id or None if it is final, a device, another)
    sitters: list = field(default_factory=lambda: [None, None])  # by seat, a device or the owner
    tokens: list = field(default_factory=list)
    offers: dict = field(default_factory=dict)  # by seat
    waiting: set = field(default_factory=set)  # the holds that begin at the next deal
    holds: list = field(default_factory=list)  # in the order that they came
    sheet_tokens: list = field(default_factory=list)
    is_dealt: bool = False
    host: int = 0


class Access:
    def __init__(self, client):
        self.client, self.folder = client, client.services.database.folder
        self.client.event_hooks["response"].clear()
        self.database = self.client.services.database
        self.world, self.backup, self.ended, self.keys_held = World(), None, set(), set()
        self.phones, self.names = [Phone() for _ in range(3)], (f"device {number}" for number in count())
        self.ever, self.ever_for_the_sheet, self.codes = set(), set(), []

    # What should be so

    def group(self, device):
        found = {device}
        while more := {it for _, *pair in self.world.ties if found & set(pair) for it in pair} - found:
            found |= more
        return found

    def has_key(self, phone):
        return bool(phone.owner_key) and phone.owner_key not in self.ended

    def group_of(self, phone):
        return self.group(OWNER if self.has_key(phone) else phone.device)

    def last_join(self, group):
        return next((id for id, one, _ in reversed(self.world.ties) if id and one in group), None)

    def needs(self, phone, maker=None):
        """What a new token depends on. One for something that `maker` made may depend on a join too."""
        is_direct = maker in (None, phone.device) or (maker == OWNER and self.has_key(phone))
        join = None if is_direct else self.last_join(self.group_of(phone))
        return {phone.device, self.has_key(phone) and phone.owner_key, join} - {False, None}

    def living(self, tokens):
        return [token for token in tokens if not token.lasts_with & self.ended]

    def at(self, seat):
        return [token for token in self.living(self.world.tokens) if token.seat == seat]

    def rank(self, token):
        return -1 if token.hold is None else self.world.holds.index(token.hold)

    def playing(self, seat):
        good = [token for token in self.at(seat) if token.hold not in self.world.waiting]
        return [token for token in good if self.rank(token) == max(map(self.rank, good))]

    # Shared steps

    def post(self, path, phone=None, token=None, **body):
        headers = {**(phone.headers if phone else {}), **self.bearing(token and token.secret)}
        return self.client.post(f"/api{path}", headers=headers, json=body)

    def bearing(self, secret):
        return {"Authorization": f"Bearer {secret}"} if secret else {}

    def give(self, token):
        self.world.tokens.append(token)
        self.ever.add(token.secret)

    def store_devices(self):
        for phone in self.phones:
            if phone.device in self.ended or phone.device not in self.world.devices:
                phone.device = next(self.names)
                self.world.devices.add(phone.device)
                if self.has_key(phone):
                    self.world.ties.append((None, OWNER, phone.device))
            ok(self.post("/player/lessons", phone, lessons=[]))
            if self.has_key(phone):
                self.keys_held.add((phone.device, phone.owner_key))

    def end_keys_of(self, devices):
        self.ended |= {key for device, key in self.keys_held if device in devices}

    def make_final(self, group):
        self.world.ties = [(None if one in group else id, one, other) for id, one, other in self.world.ties]

    def undo(self, id):
        while tie := next((tie for tie in self.world.ties if tie[0] == id), None):
            last, owners = self.last_join(self.group(tie[1])), self.group(OWNER)
            self.world.ties = [tie for tie in self.world.ties if tie[0] != last]
            self.ended.add(last)
            self.end_keys_of(owners - self.group(OWNER))

    def withdraw(self, seat, holds=()):
        offer = self.world.offers.pop(seat, None)
        waiting = {token.hold for token in self.at(seat)} & self.world.waiting
        self.ended |= {*holds, *waiting, *([offer.secret] if offer else [])}

    def founder_is_back(self):
        if self.world.host == 1:
            self.world.host = 0
            self.withdraw(0)

    def take_key(self, phone, reply):
        phone.owner_key = ok(reply)["owner"] or phone.owner_key
        self.store_devices()

    # What people do

    def begin(self, is_owner, starts):
        self.store_devices()
        ana = self.phones[0]
        if is_owner:
            self.open_the_owner_s_link(0)
        self.maker = self.world.sitters[0] = OWNER if is_owner else ana.device
        made = ok(self.post("/tables", ana, seats=["human"] * 2, lobby=True, rules=RULES))
        self.id, self.table = made["id"], f"/tables/{made['id']}"
        self.give(Token(made["token"], self.needs(ana)))
        made = ok(self.post("/sheets", ana, names=["Ana", "Ben"]))
        self.sheet = f"/sheets/{made['id']}"
        self.world.sheet_tokens.append(Token(made["token"], self.needs(ana)))
        self.ever_for_the_sheet.add(made["token"])
        self.join(1)
        if starts:
            self.deal()

    def join(self, who):
        if self.world.sitters[1] is None and (hosts := self.playing(0)):
            phone, invite = self.phones[who], ok(self.post(f"{self.table}/invite", token=hosts[0]))["invite"]
            self.founder_is_back()
            secret = ok(self.post(f"{self.table}/join", phone, invite=invite))["token"]
            self.world.sitters[1] = OWNER if self.has_key(phone) else phone.device
            self.give(Token(secret, self.needs(phone), 1))

    def leave(self):
        if not self.world.is_dealt and (guests := self.playing(1)):
            assert self.post(f"{self.table}/leave", token=guests[0]).status_code == 204
            self.founder_is_back()
            gone = {token.secret for token in self.at(1)}
            self.withdraw(1, {token.hold for token in self.at(1)} - {None})
            self.ended |= {token.hold for token in self.at(0) if token.needs & gone}
            self.world.tokens = [token for token in self.world.tokens if token.seat == 0]
            self.world.sitters[1] = None

    def deal(self):
        players = [self.playing(seat) for seat in (0, 1)]
        if not all(players):
            return
        seats = [Player(self.client, self.id, tokens[0].secret) for tokens in players]
        if not self.world.is_dealt:
            seats[0].do("/start")
            self.founder_is_back()
        else:
            state = seats[0].state()
            offer = self.world.offers.get(mover := state["to_play"])
            if offer and offer.round <= state["round"]:  # who plays on has lost nothing
                self.ended.add(self.world.offers.pop(mover).secret)
            ok(seats[mover].move())
            for seat in seats:
                seat.post("/next", round=state["round"])
        self.world.is_dealt, self.world.waiting = True, set()

    def the_founder_goes_away(self):
        if guests := self.playing(1):
            with Player(self.client, self.id, guests[0].secret).socket() as socket:
                socket.receive_json()
                self.client.portal.call(self.client.tables.sweep)
            self.world.host = 1

    def the_founder_returns(self):
        if founders := self.playing(0):
            ok(self.post(f"{self.table}/here", token=founders[0]))
            self.founder_is_back()

    def make_a_rejoin_link(self, who, is_used):
        seat = 1 - self.world.host
        hosts = self.playing(self.world.host)
        if not hosts or self.world.sitters[seat] is None or len(self.world.holds) > 6:
            return
        link = ok(self.post(f"{self.table}/seats/{seat}/rejoin", token=hosts[-1]))
        if earlier := self.world.offers.get(seat):
            self.ended.add(earlier.secret)
        code = link["rejoin"]
        self.world.offers[seat] = Token(
            code, {code, hosts[-1].secret, *hosts[-1].lasts_with}, round=link["from_round"]
        )
        self.codes.append(code)
        if is_used:
            self.open_a_rejoin_link(who, len(self.codes) - 1)

    def open_a_rejoin_link(self, who, which):
        if not self.codes:
            return
        phone, code = self.phones[who], self.codes[which % len(self.codes)]
        good = [it for it in self.world.offers.items() if it[1].secret == code and self.living([it[1]])]
        reply = self.post(f"{self.table}/rejoin", phone, rejoin=code)
        assert reply.status_code == (200 if good else 401)
        for seat, offer in good:
            del self.world.offers[seat]
            self.withdraw(seat)
            self.give(Token(reply.json()["token"], offer.needs, seat, code, phone.device))
            self.world.holds.append(code)
            state = Player(self.client, self.id, reply.json()["token"]).state()
            if self.world.is_dealt and offer.round > state["round"]:
                self.world.waiting.add(code)

    def take_a_seat_back(self, seat, which):
        if tokens := self.at(seat):
            token = tokens[which % len(tokens)]
            is_early = token.hold in self.world.waiting
            assert self.post(f"{self.table}/reclaim", token=token).status_code == (409 if is_early else 200)
            if not is_early:
                self.withdraw(seat, [it.hold for it in tokens if self.rank(it) > self.rank(token)])
                self.world.host = self.world.host and seat

    def ask_for_tokens(self, who):
        phone = self.phones[who]
        group, reply = self.group_of(phone), self.post(f"{self.table}/tokens", phone)
        for seat, secret in enumerate(reply.json().get("tokens", [None, None])):
            held = sorted((it for it in self.at(seat) if it.device in group), key=self.rank)
            assert (secret is not None) == (bool(held) or self.world.sitters[seat] in group)
            if held:
                needs = held[-1].needs | self.needs(phone, held[-1].device) - {phone.device}
                self.give(Token(secret, needs, seat, held[-1].hold, phone.device))
            elif secret:
                self.give(Token(secret, self.needs(phone, self.world.sitters[seat]), seat))

    def link_two_devices(self, who, other):
        one, two = self.phones[who], self.phones[other]
        were_apart = self.group_of(one) != self.group_of(two)
        profile = ok(self.post("/player/join", two, player=ok(self.post("/player/link", one))["player"]))
        if were_apart:
            ends = (OWNER if self.has_key(phone) else phone.device for phone in (one, two))
            self.world.ties.append((profile["last_join"]["id"], *ends))

    def open_the_owner_s_link(self, who):
        phone, other = self.phones[who], self.phones[who - 1]
        key = other.owner_key if self.has_key(other) else token_hex(16)
        if key != other.owner_key:
            access.add_owner_key(self.database, key)
        is_guests = OWNER not in self.group(phone.device)
        assert self.post("/player/owner", phone, owner=key).status_code == (409 if is_guests else 204)
        self.post("/player/owner", phone, owner=key, merge=True)
        phone.owner_key = key
        if is_guests:
            profile = ok(self.client.get("/api/player", headers=phone.headers))
            self.world.ties.append((profile["last_join"]["id"], OWNER, phone.device))
        self.store_devices()

    def separate(self, who):
        phone = self.phones[who]
        if id := self.last_join(self.group_of(phone)):
            reply = self.post("/player/separate", phone, join=id)
            self.undo(id)
            self.take_key(phone, reply)

    def disconnect(self, who):
        phone = self.phones[who]
        reply, group = self.post("/player/disconnect", phone), self.group_of(phone)
        others = group - {phone.device, OWNER}
        if others - self.ended:
            self.make_final(group)
        self.ended |= others
        self.end_keys_of(others)
        self.take_key(phone, reply)

    def forget_keys(self):
        access.forget_keys(self.database)
        devices = self.group(OWNER) - {OWNER}
        if devices - self.ended:
            self.make_final(self.group(OWNER))
        self.ended |= devices | {key for _, key in self.keys_held}
        self.store_devices()

    def share_the_sheet(self, which, role):
        if keepers := [it for it in self.living(self.world.sheet_tokens) if it.role != "watch"]:
            token = keepers[which % len(keepers)]
            secret = ok(self.post(f"{self.sheet}/links", token=token, role=role))["token"]
            self.world.sheet_tokens.append(Token(secret, {secret, *token.needs}, role=role))
            self.ever_for_the_sheet.add(secret)

    def stop_sharing(self, who):
        reply = self.client.delete(f"/api{self.sheet}/links", headers=self.phones[who].headers)
        assert reply.status_code == (200 if self.maker in self.group_of(self.phones[who]) else 401)
        if reply.is_success:
            self.ended |= {token.secret for token in self.world.sheet_tokens if token.role != "maker"}

    def back_up(self):
        back_up(self.folder, self.folder / "backup.db", overwrite=True)
        self.backup = deepcopy(self.world), set(self.ended)

    def restore(self):
        restore(self.folder, self.folder / "backup.db")
        self.world, ended_then = deepcopy(self.backup)
        for id, *_ in list(self.world.ties):
            if id in self.ended:
                self.undo(id)
        for device in self.world.devices & self.ended - ended_then:
            self.make_final(self.group(device))
        self.store_devices()

    # What must hold

    def just_the_holders_see_each_hand(self):
        playing = {token.secret: seat for seat in (0, 1) for token in self.playing(seat)}
        waiting = {it.secret for it in self.living(self.world.tokens) if it.hold in self.world.waiting}
        for secret in self.ever:
            state = Player(self.client, self.id, secret).get().json()
            assert ("hand" in state) == (secret in playing or secret in waiting)
            assert bool(state.get("hand")) == (secret in playing and self.world.is_dealt)
            assert state.get("seat") == playing.get(secret, state.get("seat"))

    def just_the_makers_can_delete(self):
        def can_delete(path, headers):
            return self.client.delete(f"/api{path}", headers=headers).is_success

        founders = {token.secret for token in self.at(0) if token.hold is None}
        assert {it for it in self.ever if can_delete(self.table, self.bearing(it))} == founders
        for phone in self.phones:
            is_maker = self.maker in self.group_of(phone)
            as_owner = self.has_key(phone) and OWNER in self.world.sitters
            assert can_delete(self.table, phone.headers) == (is_maker or as_owner)
            assert can_delete(self.sheet, phone.headers) == is_maker
        roles = {token.secret: token.role for token in reversed(self.living(self.world.sheet_tokens))}
        for secret in self.ever_for_the_sheet:
            status = self.client.delete(f"/api{self.sheet}", headers=self.bearing(secret)).status_code
            assert status == {"maker": 204, None: 401}.get(roles.get(secret), 403)


# A step's weight is high if later ones need what it makes. Even chances would seldom get far.
WEIGHTS = {
    Access.join: 2,
    Access.leave: 1,
    Access.deal: 3,
    Access.the_founder_goes_away: 4,
    Access.the_founder_returns: 3,
    Access.make_a_rejoin_link: 5,
    Access.open_a_rejoin_link: 1,
    Access.take_a_seat_back: 3,
    Access.ask_for_tokens: 7,
    Access.link_two_devices: 5,
    Access.open_the_owner_s_link: 3,
    Access.separate: 4,
    Access.disconnect: 3,
    Access.forget_keys: 0.5,
    Access.share_the_sheet: 1,
    Access.stop_sharing: 1,
    Access.back_up: 4,
    Access.restore: 4,
}
CHOICES = {
    "who": range(3),
    "other": range(3),
    "seat": range(2),
    "which": range(12),
    "is_used": [True, True, False],
    "role": ["keep", "watch"],
}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
def test_access_follows_its_owner(tmp_path, seed):
    rng = Random(seed)
    with (
        open_client(tmp_path, waits=Waits(0, 999, 999), seed=1) as client,
        # Deleting is asked for after every step, so it must come to nothing.
        patch.object(client.tables, "delete", AsyncMock()),
        patch("block_dominoes.store.sheets.delete_sheet"),
    ):
        machine = Access(client)
        machine.begin(is_owner=seed % 3 == 0, starts=seed % 2 == 0)
        machine.back_up()
        for step in rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=60):
            given = {name: rng.choice(CHOICES[name]) for name in signature(step).parameters if name != "self"}
            print(step.__name__, given)  # a failure shows the steps that led to it
            step(machine, **given)
            machine.just_the_holders_see_each_hand()
            machine.just_the_makers_can_delete()
