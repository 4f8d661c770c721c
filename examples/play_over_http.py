"""Play a seat over HTTP, with the standard library alone.

Start the server with `block-dominoes serve`, then: python play_over_http.py ADDRESS [BOT]
"""

import json
import sys
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urljoin
from urllib.request import Request, urlopen


def call(url: str, body: object = None, token: str = "") -> Any:
    """GET the URL or, with a body, POST to it."""
    headers = {"Content-Type": "application/json"} | ({"Authorization": f"Bearer {token}"} if token else {})
    data = None if body is None else json.dumps(body).encode()
    try:
        with urlopen(Request(url, data, headers)) as reply:
            return json.load(reply)
    except HTTPError as error:
        sys.exit(f"The server refused ({error.code}): {error.read().decode()}")
    except OSError as error:
        sys.exit(f"Cannot reach {url}: {error}")


def pips(move: str) -> int:
    """A move that the server offers looks like `6-4 on 4`, or `6-6` for the opening tile."""
    return int(move[0]) + int(move[2])


def play_match(address: str, opponent: str) -> None:
    tables = urljoin(address, "/api/tables")
    made = call(tables, {"rules": {"target": 50}, "seats": ["human", opponent], "name": "Script"})
    table, token = f"{tables}/{made['id']}", made["token"]
    state = call(table, token=token)
    while True:
        # The server moves for the bot and passes for us, so each reply is our turn or the end of a round.
        while state["outcome"] is None:
            move = max(state["legal_moves"], key=pips)
            state = call(f"{table}/moves", {"version": state["version"], "move": move}, token)
        print(f"Round {state['round'] + 1}: {state['outcome']['kind']}, scores {state['scores']}")
        if state["winner"] is not None:
            break
        state = call(f"{table}/next", {"round": state["round"]}, token)
    print("We won." if state["winner"] == state["seat"] else f"{opponent} won.")


if __name__ == "__main__":
    if len(sys.argv) not in (2, 3) or not sys.argv[1].startswith(("http://", "https://")):
        sys.exit("Usage: python play_over_http.py http://HOST:PORT [BOT]")
    play_match(sys.argv[1], sys.argv[2] if len(sys.argv) == 3 else "heavy")
