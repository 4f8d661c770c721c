"""A score keeper's side of the conversation with the application."""

from tests.server.clients import ok

FOUR = ("Ana", "Ben", "Cy", "Di")


class Keeper:
    def __init__(self, client, reply):
        assert reply.status_code == 201, reply.text
        self.client, self.path = client, f"/api/sheets/{reply.json()['id']}"
        self.token = reply.json()["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def get(self, path="", **query):
        return self.client.get(self.path + path, params=query, headers=self.headers)

    def post(self, path, **body):
        body.setdefault("version", self.get().json()["version"])
        return self.client.post(self.path + path, json=body, headers=self.headers)

    def write(self, round, *entries, **more):
        written = [dict(zip(("kind", "seat", "value"), entry, strict=False)) for entry in entries]
        return self.post("/edits", round=round, entries=written, **more)

    def counts(self, round, *held):
        return self.write(round, *(("left", seat, each) for seat, each in enumerate(held))).json()

    def scores(self):
        return ok(self.get())["scores"]


def start(client, headers=None, names=("Ana", "Ben"), in_points=False, **rules):
    body = {"names": names, "rules": rules, **({"in_points": True} if in_points else {})}
    return Keeper(client, client.post("/api/sheets", json=body, headers=headers))


def upload(client, content, query=""):
    return Keeper(client, client.post(f"/api/sheets/upload{query}", content=content))
