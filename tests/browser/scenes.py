"""The main screens, each set up through the API so that it is quick to have again as it was."""

from collections.abc import Callable
from contextlib import contextmanager
from dataclasses import dataclass, field
from itertools import count

import pytest

import block_dominoes as bd
from tests.browser.finger import Finger
from tests.browser.keeper import FOUR
from tests.browser.on_site import client_of, site_page
from tests.browser.pages import new_page

_VISITS = count()


@dataclass
class Scene:
    path: str
    storage: dict = field(default_factory=dict)
    stored: Callable[[], object] = lambda: None
    """What the server holds, leaving out whatever a new deal makes differ from one run to the next."""
    presses: tuple[str, ...] = ()
    """The labels of the buttons that lead from the page to the screen."""
    session: dict = field(default_factory=dict)
    """What the tab remembers."""


@contextmanager
def phone(browser, server, screen, guard=False):
    """A finger and the address to `show` scenes at. One serves many tests, to fetch the page's files once."""
    is_site = not hasattr(server, "owner_key")
    finger = Finger((site_page if is_site else new_page)(browser, screen, guard=guard))
    finger.page.goto(f"{server.url}/referee")
    with client_of(finger.page) as finger.api:
        finger.api.base_url = f"{server.url}/api"
        finger.api.headers.update({} if is_site else {"X-Owner-Key": server.owner_key})
        yield finger, server.url
    finger.page.context.close()


def show(finger, url, scene):
    """Show a scene as if to a new visitor, who has tapped nothing yet."""
    page = finger.page
    page.evaluate(
        """([storage, session]) => {
          const kept = JSON.stringify({ ...JSON.parse(localStorage["dominoes.settings"]), auto: false });
          localStorage.clear();
          sessionStorage.clear();
          localStorage["dominoes.settings"] = kept;
          for (const name in storage) localStorage[`dominoes.${name}`] = JSON.stringify(storage[name]);
          for (const name in session) sessionStorage[`dominoes.${name}`] = JSON.stringify(session[name]);
        }""",
        [scene.storage, scene.session],
    )
    # An address that differs only in its fragment would not be loaded afresh.
    path, mark, fragment = scene.path.partition("#")
    page.goto(f"{url}{path}{'&' if '?' in path else '?'}visit={next(_VISITS)}{mark}{fragment}")
    finger.settle()
    for label in scene.presses:
        page.get_by_role("button", name=label, exact=True).first.dispatch_event("click")
        finger.settle()
    page.evaluate("sessionStorage.writes = ''")


def _answer(reply):
    return reply.raise_for_status().json()


def _bearer(token):
    return {"Authorization": f"Bearer {token}"}


def _at_table(api, id, tokens, presses=()):
    def stored():
        reply = api.get(f"/tables/{id}", headers=_bearer(tokens[0]))
        if reply.is_error:
            return reply.status_code
        state = reply.json()
        seats = [[seat[key] for key in ("name", "ready", "stand_in", "aids")] for seat in state["seats"]]
        return state["round"], len(state["hand"]), state["practice"], seats

    return Scene(f"/t/{id}", {"tables": {id: tokens}}, stored, presses)


def table(api, *hands, moves="", other="heavy", plays="", presses=(), **rules):
    """`moves` were made before the table was, and `plays` are made at it by the first seat."""
    hands = [hand.split() for hand in hands]
    rules = bd.Rules(**{"layout": "line", "players": len(hands), "hand_size": len(hands[0]), **rules})
    match = bd.Match(rules, FOUR[: len(hands)]).deal(hands=hands)
    for move in moves.split():
        match = match.play(move)
    query = {"seat": 0, "seats": ["human", *[other] * (len(hands) - 1)]}
    upload = {"content": bd.dumps(match), "headers": {"Content-Type": "application/octet-stream"}}
    made = _answer(api.post("/records", params=query, **upload))
    tokens = [token for token in made["tokens"] if token]
    for move in plays.split():
        address, headers = f"/tables/{made['id']}", _bearer(tokens[0])
        version = _answer(api.get(address, headers=headers))["version"]
        _answer(api.post(f"{address}/moves", headers=headers, json={"version": version, "move": move}))
    return _at_table(api, made["id"], tokens, presses)


def without_friend(api):
    """The end of a round, with the other player away."""
    scene = table(api, "6-6", "6-4", other="human", plays="6-6")
    for tokens in scene.storage["tables"].values():
        del tokens[1:]
    return scene


def lobby(api):
    body = {"seats": ["human", "human", "heavy"], "name": "Ana", "companions": ["Ben"], "lobby": True}
    made = _answer(api.post("/tables", json=body))
    return _at_table(api, made["id"], [token for token in made["tokens"] if token])


def room(api, *, is_late=False, presses=()):
    """Ana's room between matches or, for somebody who `is_late`, with a match under way."""
    if "X-Owner-Key" not in api.headers:
        pytest.skip("the site has no rooms")
    body = {"seats": ["human", "human", "heavy"], "name": "Ana", "room": True}
    made = _answer(api.post("/tables", json=body))
    path, token = f"/tables/{made['id']}", made["token"]
    stranger, joins = {"X-Owner-Key": ""}, ({"invite": made["invite"], "name": it} for it in ("Ben", "Cy"))
    guests = [_answer(api.post(f"{path}/join", json=body, headers=stranger)) for body in joins]
    if is_late:
        _answer(api.post(f"{path}/start", headers=_bearer(token)))
        token = guests[1]["token"]

    def stored():
        if not (room := (state := api.get(path, headers=_bearer(token)).json()).get("room")):
            return None
        people = {it["name"]: it["wants"] for it in state["seats"] + room["watchers"]}
        return state["phase"], people, room["locked"], room["winners_stay"], len(room["talk"])

    return Scene(f"/t/{made['id']}", {"tables": {made["id"]: [token]}}, stored, presses)


def sheet(api, *rounds, undone=0, following=None, presses=(), in_points=False, **rules):
    """Each of `rounds` is a list of `(kind, seat, value)`. The last `undone` of them can be redone."""
    made = _answer(
        api.post("/sheets", json={"names": ["Ana", "Ben"], "rules": rules, "in_points": in_points})
    )
    address, headers = f"/sheets/{made['id']}", _bearer(made["token"])
    for at, round in enumerate(rounds):
        entries = [dict(zip(("kind", "seat", "value"), entry, strict=True)) for entry in round]
        body = {"version": at, "round": at if following is None else following, "entries": entries}
        _answer(api.post(f"{address}/edits", headers=headers, json=body))
    for at in range(undone):
        _answer(api.post(f"{address}/undo", headers=headers, json={"version": len(rounds) + at}))

    def stored():
        state = api.get(address, headers=headers).json()
        return state.get("version"), state.get("scores"), state.get("round", {}).get("entries")

    path = f"/referee#sheet={made['id']}" + ("" if following is None else f"&round={following}")
    return Scene(path, {"sheets": {made["id"]: made["token"]}}, stored, presses)


def pad(api, *points, **options):
    return sheet(api, *([("scored", 0, each)] for each in points), in_points=True, **options)


def followed(api, turns, undone=0, **options):
    """A round that is followed tile by tile. Each of the `undone` turns was a change of its own."""
    entries = [("played", at % 2, move) for at, move in enumerate(turns.split())]
    steps = [entries[: len(entries) - back] for back in range(undone, -1, -1)] if entries else []
    return sheet(api, *steps, undone=undone, following=0, **options)


def night(api, finished=False, presses=()):
    """A club night of four, at its first sitting. `api` is the owner's, as the browser then is."""
    id = _answer(api.post("/events", json={"names": FOUR, "preset": "partners", "seed": 1}))["id"]
    _answer(api.post(f"/events/{id}/draw", json={"version": 0}))
    if finished:
        result = {"version": 1, "sitting": 0, "table": 0, "scores": [100, 40]}
        _answer(api.post(f"/events/{id}/results", json=result))

    def stored():
        state = api.get(f"/events/{id}").json()
        return [state.get(key) for key in ("sittings", "left", "tables")]

    return Scene(f"/club#event={id}", {"owner": api.headers.get("X-Owner-Key")}, stored, presses)


def pasted(text, *presses):
    return Scene("/referee", presses=("Open a sheet", *presses), session={"pasted-sheet": text})


def home(api, path="/", presses=()):
    scenes = [table(api, "6-6 6-5", "6-4 1-0", other="human"), pad(api, 5), pad(api, 7)]
    sheets = scenes[1].storage["sheets"] | scenes[2].storage["sheets"]
    storage = {**scenes[0].storage, "sheets": sheets, "bot": "heavy"}
    return Scene(path, storage, lambda: [scene.stored() for scene in scenes], presses)
