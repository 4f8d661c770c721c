"""People in a room. Each `Player` has the room's id, and so is always at its present table."""

from tests.server.clients import Player, create, finish_match, ok

NAMES = ("Ana", "Ben", "Cy", "Di", "Eva", "Flo", "Gil")


def family(client, count, seats=("human", "human"), headers=None, **body):
    """So many people, of whom those who find no seat watch."""
    host = create(client, seats, headers, name="Ana", room=True, **body)
    return [host, *(host.guest(name) for name in NAMES[1:count])]


def come_in(browser, host, name, invite=None):
    body = {"invite": invite or host.invite, "name": name}
    return browser.client.post(f"/api/tables/{host.id}/join", json=body, headers=browser.headers)


def entered(browser, host, name):
    return Player(browser.client, host.id, ok(come_in(browser, host, name))["token"])


def everybody(state):
    return [*state["seats"], *state["room"]["watchers"]]


def names(person):
    """By place."""
    return [it["name"] for it in everybody(person.state())]


def member(person):
    state = person.state()
    return everybody(state)[state["place"]]["member"]


def seated(people):
    return [person for person in people if person.state()["seat"] is not None]


def take_a_step(people):
    """One move, or on to the next round."""
    state = people[0].state()
    if state["phase"] == "playing":
        ok(next(it for it in people if it.state()["seat"] == state["to_play"]).move())
    elif state["phase"] == "round_over":
        for person in people:
            person.post("/next", round=state["round"])


def play_a_match(people):
    """From the room, and back to it. Gives the winners' names."""
    people[0].do("/start")
    state = finish_match(*seated(people))
    people[-1].do("/rematch")
    return {state["names"][seat] for side in state["sides"] if state["winner"] in side for seat in side}
