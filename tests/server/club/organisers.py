"""An organiser's side of the conversation with the application, and a link's."""

from types import SimpleNamespace

from tests.club.nights import FOURTEEN
from tests.server.clients import ok
from tests.server.devices import Browser
from tests.server.keepers import Keeper


class Visitor:
    def __init__(self, client, id, headers):
        self.client, self.id, self.path, self.headers = client, id, f"/api/events/{id}", headers

    def get(self, path="", **query):
        return self.client.get(self.path + path, params=query, headers=self.headers)

    def state(self, **query):
        return ok(self.get(**query))

    def post(self, path, **body):
        return self.client.post(self.path + path, json=body, headers=self.headers)

    def change(self, path, **body):
        return self.post(path, **{"version": self.state()["version"], **body})

    def do(self, path, **body):
        return ok(self.change(path, **body))

    def link(self, table=None):
        (link,) = ok(self.post("/links", tables=[table]))["links"]
        visitor = Visitor(self.client, self.id, {"Authorization": f"Bearer {link['token']}"})
        visitor.token, visitor.url = link["token"], link["url"]
        return visitor

    def sheet(self, **place):
        opened = ok(self.post("/sheets", **place))
        return Keeper(self.client, SimpleNamespace(status_code=201, text="", json=lambda: opened))

    def scores(self, **query):
        return [table["scores"] for table in self.state(**query)["tables"]]


def organise(client, count=8, browser=None, drawn=True, **terms):
    headers = (browser or Browser(client)).headers
    body = {"names": FOURTEEN[:count], "preset": "partners", "seed": 1, **terms}
    reply = client.post("/api/events", json=body, headers=headers)
    assert reply.status_code == 201, reply.text
    organiser = Visitor(client, reply.json()["id"], headers)
    if drawn:
        organiser.do("/draw")
    return organiser


def score(sheet, round, *points, **more):
    return sheet.write(round, *(("scored", seat, each) for seat, each in enumerate(points)), **more)
