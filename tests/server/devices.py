"""A browser's side of being a player."""

from secrets import token_hex

from tests.server.clients import create, finish_round, ok


class Browser:
    def __init__(self, client, key=None, **headers):
        self.client, self.key = client, key or token_hex(16)
        self.headers = {"X-Player-Key": self.key, **headers}

    def get(self, path=""):
        return ok(self.client.get(f"/api/player{path}", headers=self.headers))

    def post(self, path, **body):
        return self.client.post(f"/api/player{path}", headers=self.headers, json=body)

    def do(self, path, **body):
        return ok(self.post(path, **body))

    def claim(self, seat):
        reply = self.client.post(f"/api/tables/{seat.id}/claim", headers={**self.headers, **seat.headers})
        assert reply.status_code == 204, reply.text
        return seat

    def sit(self, seats=("human", "heavy"), **body):
        return self.claim(create(self.client, seats, self.headers, **body))

    def play(self, rounds, seats=("human", "heavy"), **rules):
        """Careless rounds of a match that goes on."""
        seat = self.sit(seats, rules={"target": 1000, **rules})
        for _ in range(rounds):
            seat.do("/next", round=finish_round(seat)["round"])
        return seat

    def graded(self, game=""):
        while (progress := self.do(f"/progress?game={game}"))["pending"]:
            pass
        return progress

    def match_ids(self):
        return [table["id"] for table in self.get("/matches")["tables"]]

    def join(self, other):
        return self.do("/join", player=other.do("/link")["player"])
