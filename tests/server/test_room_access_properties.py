"""`test_access_properties` for a room, whose people come, watch, change seats and are put out.

Whatever they do, a watcher is shown no hidden tile, nobody holds two hands of one round, and what has been
ended stays ended, even over a restore.
"""

from collections import Counter
from inspect import signature
from random import Random

import pytest

from block_dominoes.core.moves import laid_tiles
from block_dominoes.store.backups import back_up, restore
from block_dominoes.store.tables import load_table
from tests.server.clients import Player, ok, open_client
from tests.server.devices import Browser
from tests.server.families import come_in, everybody, family, member
from tests.server.tables.test_secrecy import tiles_in

PHONES = 6


class Family:
    def __init__(self, client):
        self.client, self.database = client, client.services.database
        self.phones = [Browser(client) for _ in range(PHONES)]
        seats, terms = ["human", "heavy", "human"], {"rules": {"hand_size": 2, "target": 12}, "aids": True}
        (self.host,) = family(client, 1, seats, self.phones[0].headers, **terms)
        self.tokens = [(0, member(self.host), self.host)]  # each with its phone, and whom it was given to
        self.inside, self.invite, self.is_locked = {0: member(self.host)}, self.host.invite, False
        self.ended, self.old_invites, self.hands, self.restores = set(), [], {}, 0
        self.seen = Counter()

    def person(self, who):
        mine = (it for _, whom, it in self.tokens if whom == self.inside.get(who))
        return next(mine, Player(self.client, self.host.id, "none"))

    # What people do

    def come_in(self, who):
        reply = come_in(self.phones[who], self.host, f"Guest {who}", self.invite)
        assert reply.status_code == (409 if who in self.inside else 403 if self.is_locked else 200)
        if reply.is_success:
            person = Player(self.client, self.host.id, reply.json()["token"])
            self.inside[who] = member(person)
            self.tokens.append((who, member(person), person))

    def try_an_old_link(self, who):
        for invite in self.old_invites:
            assert come_in(self.phones[who], self.host, "Stranger", invite).status_code == 401

    def ask_for_tokens(self, who):
        reply = self.client.post(f"/api/tables/{self.host.id}/tokens", headers=self.phones[who].headers)
        given = [token for token in reply.json().get("tokens", ()) if token]
        assert len(given) == (who in self.inside)
        self.tokens += [(who, self.inside[who], Player(self.client, self.host.id, it)) for it in given]

    def sit(self, who, seat):
        self.person(who).post("/sit", seat=seat)

    def leave(self, who):
        assert self.person(who).post("/leave").is_success == (who > 0 and who in self.inside)
        if who > 0:
            self.ended.add(self.inside.pop(who, None))

    def remove(self, who, other):
        reply = self.person(who).post(f"/members/{self.inside.get(other)}/remove")
        assert reply.is_success == (who == 0 and other > 0 and other in self.inside)
        if reply.is_success:
            self.ended.add(self.inside.pop(other))

    def lock(self, who, is_locked):
        assert self.person(who).post("/room", locked=is_locked).is_success == (who == 0)
        self.is_locked = is_locked if who == 0 else self.is_locked

    def replace_the_link(self):
        self.old_invites.append(self.invite)
        self.invite = self.host.do("/invite/replace")["invite"]

    def draw(self):
        self.host.post("/draw")

    def abandon(self):
        self.host.do("/abandon")

    def play_on(self):
        state = self.host.state()
        if state["phase"] == "lobby":
            for seat in (at for at, it in enumerate(state["seats"]) if not it["taken"]):
                self.host.do(f"/seats/{seat}", player="heavy")
            self.host.post("/start")
        elif state["phase"] == "over":
            self.host.do("/rematch")
        for person in map(self.person, self.inside):
            if state["phase"] == "round_over":
                person.post("/next", round=state["round"])
            elif state["phase"] == "playing" and person.state()["legal_moves"]:
                ok(person.move())
                break

    def back_up(self):
        back_up(self.database.folder, self.database.folder / "backup.db", overwrite=True)
        self.backup = dict(self.inside), self.is_locked, list(self.tokens)

    def restore(self):
        restore(self.database.folder, self.database.folder / "backup.db")
        inside, self.is_locked, kept = self.backup
        self.inside = {who: it for who, it in inside.items() if it not in self.ended}
        self.tokens = [it if it in kept else (it[0], None, it[2]) for it in self.tokens]
        self.invite = self.host.do("/invite", invite=self.invite)["invite"]
        self.restores += 1  # a seeded table deals the same tiles again

    # What must hold

    def each_sees_just_their_own(self):
        table = load_table(self.database, self.host.state()["id"])
        for who, whom, person in self.tokens:
            reply = person.get()
            assert reply.is_success == (whom in self.inside.values())
            if not reply.is_success:
                continue
            seat = (state := reply.json())["seat"]
            assert everybody(state)[state["place"]]["member"] == whom
            if table.phase != "playing":
                continue
            own = set() if seat is None else set(table.round.hands[seat])
            assert tiles_in(reply.text) - set(laid_tiles(table.round.history)) == own
            if seat is None:
                assert {person.get(path).status_code for path in ("/hint", "/count")} == {403}
                self.seen["watching"] += 1
            else:
                assert self.hands.setdefault((who, table.id, state["round"], self.restores), seat) == seat
                self.seen["playing"] += 1


WEIGHTS = {
    Family.come_in: 7,
    Family.try_an_old_link: 1,
    Family.ask_for_tokens: 2,
    Family.sit: 12,
    Family.leave: 1,
    Family.remove: 4,
    Family.lock: 1,
    Family.replace_the_link: 1,
    Family.draw: 1,
    Family.abandon: 1,
    Family.play_on: 16,
    Family.back_up: 2,
    Family.restore: 1.5,
}
CHOICES = {
    "who": [0, *range(PHONES)],
    "other": range(PHONES),
    "seat": [None, 0, 1, 2, 0, 1, 2],
    "is_locked": [True, False],
}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_access_follows_people_round_a_room(tmp_path, seed):
    rng = Random(seed)
    with open_client(tmp_path, seed=seed) as client:
        client.event_hooks["response"].clear()
        client.services.default_bot = "heavy"
        machine = Family(client)
        for who in (1, 2, 3):
            machine.come_in(who)
        machine.back_up()
        for step in rng.choices(list(WEIGHTS), list(WEIGHTS.values()), k=130):
            given = {name: rng.choice(CHOICES[name]) for name in signature(step).parameters if name != "self"}
            print(step.__name__, given)  # a failure shows the steps that led to it
            step(machine, **given)
            machine.each_sees_just_their_own()
    assert min(machine.seen["watching"], machine.seen["playing"]) > 20
