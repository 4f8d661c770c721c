"""The application in this process, and a seat's side of the conversation with it."""

from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial

from fastapi.testclient import TestClient

from block_dominoes.server.app import create_app
from block_dominoes.server.limits import Limits
from block_dominoes.server.process.threads import Threads
from block_dominoes.server.settings import Settings
from block_dominoes.server.tables.live.open_tables import OpenTables
from block_dominoes.store.access import add_owner_key
from block_dominoes.store.database import Database
from tests.server.reply_schemas import check_reply

OWNER_KEY = "the-owner-key"

_idle_apps = []


@contextmanager
def _application(database, settings):
    """Routes are slow to prepare, so they are used again. All state comes from the lifespan, which is new."""
    new = create_app(database, settings, Threads())
    app = _idle_apps.pop() if _idle_apps else new
    app.router.lifespan_context = new.router.lifespan_context
    yield app
    _idle_apps.append(app)


@contextmanager
def open_client(folder, address="127.0.0.1", limits=None, **settings):
    """A `TestClient`, with `.owner` (headers), `.services` and `.tables`.

    The engine loads only if it is needed. It holds each reply to what `/openapi.json` says of its route.
    """
    with Database.open(folder) as database:
        with database.write() as sql:
            sql.execute("DELETE FROM owner_keys")
        add_owner_key(database, OWNER_KEY)
        chosen = Settings(port=8642, warm_up=False, limits=Limits(**limits or {}), **settings)
        with (
            _application(database, chosen) as app,
            TestClient(app, base_url="http://127.0.0.1:8642", client=(address, 50000)) as client,
        ):
            client.event_hooks["response"].append(partial(check_reply, app))
            client.owner = {"X-Owner-Key": OWNER_KEY}
            client.services = app.state.services
            client.tables = client.portal.call(client.services.part, OpenTables)
            yield client


@dataclass
class Player:
    """Works with a `TestClient`, and with an `httpx.Client` on a real server."""

    client: object
    id: str
    token: str
    invite: str = ""

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"}

    def get(self, path=""):
        return self.client.get(f"/api/tables/{self.id}{path}", headers=self.headers)

    def post(self, path, **body):
        return self.client.post(f"/api/tables/{self.id}{path}", headers=self.headers, json=body)

    def do(self, path, **body):
        return ok(self.post(path, **body))

    def state(self):
        return ok(self.get())

    def move(self, move=None, **more):
        state = self.state()
        return self.post("/moves", version=state["version"], move=move or state["legal_moves"][0], **more)

    def guest(self, name="Ben", **more):
        body = {"invite": self.invite, "name": name, **more}
        return Player(
            self.client, self.id, ok(self.client.post(f"/api/tables/{self.id}/join", json=body))["token"]
        )

    @contextmanager
    def socket(self, first=None):
        with self.client.websocket_connect(f"ws://127.0.0.1:8642/api/tables/{self.id}/live") as socket:
            socket.send_text(first or self.token)
            yield socket


def ok(reply):
    assert reply.is_success, reply.text
    return reply.json()


def create(client, seats=("human", "heavy"), headers=None, **body):
    made = ok(client.post("/api/tables", json={"seats": list(seats), **body}, headers=headers))
    return Player(client, made["id"], made["token"], made["invite"])


def seat_all(client, count=2, **body):
    """A table of people, with its first round dealt."""
    host = create(client, ["human"] * count, name="Ana", **body)
    return [host, *(host.guest(name) for name in ("Ben", "Cy", "Di")[: count - 1])]


def upload(client, *hands, moves=(), headers=None, **rules):
    """A table against `heavy` with these hands, each written as `"6-6 6-1"`."""
    hands = [hand.split() for hand in hands]
    rules = {"players": len(hands), "hand_size": len(hands[0]), **rules}
    record = {"format": 1, "rules": rules, "rounds": [{"hands": hands, "moves": list(moves)}]}
    made = ok(client.post("/api/records?bot=heavy", json=record, headers=headers))
    return Player(client, made["id"], made["token"], made["invite"])


def finish_round(*players):
    """Play first legal moves until the round ends, and give the first player's state."""
    by_seat = {player.state()["seat"]: player for player in players}
    state = players[0].state()
    while state["outcome"] is None:
        state = ok(by_seat[state["to_play"]].move())
    return players[0].state()


def finish_match(*players):
    while (state := finish_round(*players))["phase"] != "over":
        for player in players:
            player.do("/next", round=state["round"])
    return state
