"""All that is sent to each seat and watcher in whole matches, searched for tiles that it may not know."""

import json
import random
import re
from contextlib import ExitStack

import pytest

import block_dominoes as bd
from block_dominoes.core.moves import laid_tiles
from block_dominoes.core.rounds import positions
from tests.server.clients import create, finish_round, ok, open_client, seat_all
from tests.server.families import family, take_a_step

SEED = 987654321
TILE = re.compile(r"(?<!\d)(\d)-(\d)(?!\d)")


def tiles_in(text):
    return {bd.Tile(int(first), int(second)) for first, second in TILE.findall(text)}


def leaks(text, match, seat, round, turns):
    """The tiles in this text that the seat could not see at that turn. A watcher's seat is `None`."""
    position = positions(match.rounds[round])[turns]
    if position.is_over:
        return set()
    found = tiles_in(text) - {*(() if seat is None else position.hands[seat]), *laid_tiles(position.history)}
    if text.startswith('{"seat"'):
        drawn = json.loads(text)["layout"]["tiles"]
        found |= {bd.Tile(*laid["halves"]) for laid in drawn} - set(laid_tiles(position.history))
    return found


def pry(player, state, rng, rules):
    """What a curious player could ask for in mid-round. Only the state may hold any tile but their own."""
    guess = str(rng.choice([tile for tile in rules.tiles if str(tile) not in state["hand"]]))
    version = state["version"]
    return [
        player.post("/moves", version=version, move=guess),
        player.post("/moves", version=version, move=f"{guess} on nothing"),
        player.post("/moves", version=version, move=[guess]),
        player.post("/moves", version=guess, move="pass"),
        player.post("/moves", version=version, move=guess, **{guess: guess}),
        player.post("/swap", round=state["round"]),
        player.get(f"/rounds/{state['round']}"),
        player.get("/summary"),
        player.get("/sheet"),
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("seats", "body"),
    [
        (["human", "human"], {"rules": {"target": 15, "false_pass": "deduct", "penalty": 1}}),
        (["human", "heavy", "human"], {"rules": {"target": 25, "layout": "spinner"}}),
        (["human"] * 4, {"preset": "partners", "rules": {"target": 30}}),
    ],
)
def test_no_seat_is_ever_sent_a_hidden_tile(tmp_path, seats, body):
    rng, heard = random.Random(1), []
    with open_client(tmp_path, seed=SEED) as client, ExitStack() as stack:
        host = create(client, seats, **body)
        people = [host, *(host.guest(f"Guest {n}") for n in range(seats.count("human") - 1))]
        players = {person.state()["seat"]: person for person in people}
        sockets = {seat: stack.enter_context(player.socket()) for seat, player in players.items()}
        versions = dict.fromkeys(players, -1)

        def hear_state(seat, text):
            state = json.loads(text)
            assert state["seat"] == seat
            heard.append((text, seat, state["round"], len(state["history"])))
            return state

        state = host.state()
        rules = bd.Rules(**state["rules"])
        while state["round"] < 20:
            for seat, socket in sockets.items():
                while versions[seat] < state["version"]:
                    versions[seat] = hear_state(seat, socket.receive_text())["version"]
            if state["winner"] is not None:
                break
            if state["outcome"]:
                number = state["round"]
                for seat, player in players.items():
                    state = hear_state(seat, player.post("/next", round=number).text)
                continue
            for seat, player in players.items():
                own = hear_state(seat, player.get().text)
                if rng.random() < 0.3:
                    place = (seat, own["round"], len(own["history"]))
                    heard += [(reply.text, *place) for reply in pry(player, own, rng, rules)]
                    assert len(ok(player.get("/record"))["rounds"]) == own["round"]
            seat = state["to_play"]
            own = players[seat].state()
            move = rng.choice(own["legal_moves"] + ["pass"] * own["can_pass_falsely"])
            state = hear_state(seat, players[seat].post("/moves", version=own["version"], move=move).text)
        match = bd.loads(host.get("/record").text)
    assert match.is_over and len(heard) > 100
    for text, *place in heard:
        assert not leaks(text, match, *place), text
        assert str(SEED) not in text and "seed" not in text
        assert not any(person.token in text for person in people)
    hidden = match.rounds[0].dealt[1][0]
    assert leaks(f'{{"detail": "{hidden}"}}', match, 0, 0, 0) == {hidden}


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["partners", "cuban"])
def test_nobody_in_a_room_is_sent_a_hidden_tile_as_people_sit_down_and_get_up(tmp_path, preset):
    rng, heard, held = random.Random(2), [], {}
    with open_client(tmp_path, seed=SEED) as client, ExitStack() as stack:
        client.services.default_bot = "heavy"
        terms = {"preset": preset, "rules": {"target": 1000}, "aids": True}
        people = family(client, 5, ["human", "human", "heavy", "human"], **terms)
        sockets = [stack.enter_context(person.socket()) for person in people]
        people[0].do("/start")
        rules = bd.Rules(**people[0].state()["rules"])

        def hear(who, text):
            state = json.loads(text)
            if state["round"] is not None:
                heard.append((text, state["seat"], state["round"], len(state["history"])))
            if state["hand"]:
                held.setdefault((who, state["round"]), set()).add(state["seat"])
            return state

        while people[0].state()["round"] < 5:
            who = rng.randrange(1, len(people))
            if rng.random() < (0.1 if people[who].state()["hand"] else 0.8):
                people[who].post("/sit", seat=None if people[who].state()["hand"] else rng.randrange(4))
            own = hear(who, people[who].get().text)
            place = (own["seat"], own["round"], len(own["history"]))
            if own["phase"] == "playing":
                heard += [(reply.text, *place) for reply in pry(people[who], own, rng, rules)]
            if own["seat"] is None:
                assert {people[who].get(path).status_code for path in ("/hint", "/count")} == {403}
            take_a_step(people)
        finish_round(*people)
        match, version = bd.loads(people[0].get("/record").text), people[0].state()["version"]
        for who, socket in enumerate(sockets):
            while hear(who, socket.receive_text())["version"] < version:
                pass
    for text, *place in heard:
        assert not leaks(text, match, *place), text
        assert str(SEED) not in text and not any(person.token in text for person in people)
    assert sum(seat is None for _, seat, *_ in heard) > 100
    assert {len(seats) for seats in held.values()} == {1}
    assert any(len({seat for key, (seat,) in held.items() if key[0] == who}) > 1 for who in range(5))
    hidden = match.rounds[0].dealt[0][0]
    assert leaks(f'{{"detail": "{hidden}"}}', match, None, 0, 0) == {hidden}


def test_a_guess_gets_the_same_answer_wherever_the_tile_is(client):
    players = seat_all(client)
    mover = players[players[0].state()["to_play"]]
    others = [str(tile) for tile in bd.Rules().tiles if str(tile) not in mover.state()["hand"]]
    assert len({mover.move(tile).text for tile in others}) == 1


def test_handing_a_seat_to_a_bot_shows_the_host_none_of_its_tiles(tmp_path):
    with open_client(tmp_path, seed=SEED) as client:
        ana, ben = seat_all(client)
        dealt = tiles_in(str(ben.state()["hand"]))
        reply = ana.post("/seats/1/stand-in", bot="heavy")
    assert not (dealt - tiles_in(str(reply.json()["history"]))) & tiles_in(reply.text)
    assert reply.json()["hand_sizes"][1] >= 6
