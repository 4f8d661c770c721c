"""A room: one link for every match, its seats, its watchers and its tally."""

from contextlib import ExitStack
from dataclasses import replace

import pytest

import block_dominoes as bd
from block_dominoes.server.settings import Waits
from block_dominoes.tables.membership import MOST_WATCHERS
from block_dominoes.tables.new_tables import from_match
from block_dominoes.tables.room import Room, TallyRow
from block_dominoes.tables.tally import ROWS_KEPT, tally_of
from tests.server.clients import Player, create, finish_match, finish_round, ok, open_client
from tests.server.devices import Browser
from tests.server.families import entered, everybody, family, member, names, play_a_match

SHORT = {"rules": {"target": 1}}
PARTNERS = {"preset": "partners", **SHORT}
WITH_A_BOT = ["human", "heavy", "human"]


def connect(stack, people):
    for person in people:
        stack.enter_context(person.socket()).receive_json()


def tally(person):
    return {tuple(row["names"]): (row["won"], row["played"]) for row in person.state()["room"]["tally"]}


def test_one_link_and_one_token_serve_every_match(client):
    ana, ben = people = family(client, 2, **SHORT)
    link, first = ana.do("/invite", invite=ana.invite)["url"], ana.state()["id"]
    play_a_match(people)
    state = ben.state()
    assert (state["phase"], state["parent"], state["room"]["id"]) == ("lobby", first, ana.id)
    assert ana.do("/invite", invite=ana.invite)["url"] == link
    assert ana.guest("Cy").state()["place"] == 2
    earlier = Player(client, first, ben.token)
    assert earlier.do("/rematch")["id"] == ana.do("/rematch")["id"] == state["id"]  # a repeat makes no other
    assert (earlier.state()["phase"], earlier.post("/sit", seat=0).json()["kind"]) == ("over", "moved_on")
    assert client.post(f"/api/tables/{first}/join", json={"invite": ana.invite}).status_code == 401


def test_a_guest_is_told_who_invites_them_to_which_game_and_looking_takes_no_seat(client):
    (ana,) = family(client, 1, ["human"] * 4, preset="dominican")
    shown = ok(client.post(f"/api/tables/{ana.id}/preview", json={"invite": ana.invite}))
    assert (shown["host"], shown["game"], shown["room"], shown["free"]) == ("Ana", "Dominican", True, 3)
    assert ana.state()["version"] == 1


def test_a_chat_s_preview_is_the_same_for_every_link(client):
    (ana,) = family(client, 1)
    page = client.get(f"/t/{ana.id}").text
    assert page == client.get("/t/none").text
    assert '"og:title" content="You are invited to play dominoes"' in page
    assert client.get(page.split('"og:image" content="')[1].split('"')[0]).content.startswith(b"\x89PNG")
    link = client.post(f"/api/tables/{ana.id}/invite", headers={**ana.headers, "Accept-Language": "es"})
    page = client.get(link.json()["url"].partition("#")[0]).text
    assert "Te invitan a jugar dominó" in page and '<html lang="en"' in page


def test_anybody_picks_a_seat(client):
    ana, ben, cy = family(client, 3, ["human"] * 4, **PARTNERS)
    assert cy.do("/sit", seat=3)["seat"] == 3
    ben.do("/sit", seat=0)
    assert (names(ana), ana.state()["host"]) == (["Ben", "Ana", "Player 3", "Cy"], 1)
    assert ana.do("/sit", seat=None)["host"] == 4
    assert ana.post("/sit", seat=4).status_code == 422
    for seat in (1, 2):
        ana.do(f"/seats/{seat}", player="heavy")
    state = ana.do("/start")
    assert (state["seat"], state["hand"], state["phase"]) == (None, [], "playing")


def test_a_watcher_takes_the_seat_of_somebody_who_is_away_and_of_nobody_else(client):
    ana, ben, cy = family(client, 3)
    with ExitStack() as stack:
        connect(stack, [ana])
        assert "Ana is sitting there" in cy.post("/sit", seat=0).text
        cy.do("/sit", seat=1)
    assert names(ben) == ["Ana", "Cy", "Ben"]


def test_bots_do_not_start_a_match_alone(client):
    (ana,) = family(client, 1, ["human", "heavy"])
    ana.do("/seats/0", player="heavy")
    assert "only bots" in ana.post("/start").text


def test_a_draw_can_give_any_partner_and_only_the_host_holds_one(client):
    ana, ben, *_ = family(client, 5, ["human"] * 4, **PARTNERS)
    drawn = [ana.do("/draw") for _ in range(60)]
    assert {state["names"][state["seat"] ^ 2] for state in drawn} == {"Ben", "Cy", "Di"}
    assert (names(ana)[4:], ben.post("/draw").status_code) == (["Eva"], 403)


def test_another_game_may_be_for_fewer_or_more(client):
    ana, ben, cy = people = family(client, 3, ["human", "heavy", "human", "human"], **PARTNERS)
    assert ben.post("/game", preset="standard").status_code == 403
    ana.do("/game", rules={"players": 2})
    assert (names(ana), cy.state()["seat"]) == (["Ana", "Ben", "Cy"], None)
    state = ana.do("/game", preset="cuban", **SHORT)
    assert (state["names"], state["room"]["game"]) == (["Ana", "Ben", "Player 3", "Player 4"], "Cuban")
    cy.do("/sit", seat=2), ana.do("/seats/3", player="heavy")
    assert len(ana.do("/start")["hand"]) == 10
    assert ana.post("/game", preset="standard").status_code == 409
    assert finish_match(*people)["winner"] is not None


def test_a_latecomer_watches_and_takes_a_bot_s_seat_at_the_next_deal(client):
    ana, ben = family(client, 2, WITH_A_BOT, rules={"target": 1000})
    ana.do("/start")
    phone = Browser(client)
    cy, di = entered(phone, ana, "Cy"), ana.guest("Di")
    version = ana.state()["version"]
    assert cy.post("/sit", seat=0).status_code == 409
    assert everybody(cy.do("/sit", seat=1))[3]["wants"] == 1
    assert "Cy has asked" in di.post("/sit", seat=1).text
    assert (cy.state()["hand"], cy.state()["seats"][1]["bot"]) == ([], "heavy")
    mover = {0: ana, 2: ben}[ana.state()["to_play"]]
    mover.do("/moves", version=version, move=mover.state()["legal_moves"][0])  # none of that made it stale
    scores = finish_round(ana, ben)["scores"]
    assert cy.state()["result"]["hands"] == ana.state()["result"]["hands"]
    ana.do("/next", round=0), ben.do("/next", round=0)
    state = cy.state()
    assert (state["seat"], state["scores"], names(ana)) == (1, scores, ["Ana", "Cy", "Ben", "Di"])
    assert state["hand"] and phone.match_ids() == [state["id"]]
    assert phone.get("/progress")["pending"] == 0  # the bot's round is not Cy's play


@pytest.mark.parametrize("path", ["/aids", "/takeback", "/partner-leads", "/swap", "/next"])
def test_a_watcher_does_nothing_that_takes_a_seat(client, path):
    ana, ben, cy = family(client, 3, rules={"target": 1000})
    ana.do("/start")
    version = finish_round(ana, ben)["version"]
    body = {"/aids": {"agree": True}, "/swap": {}, "/next": {"round": 0}}.get(path, {"version": version})
    assert cy.post(path, **body).json()["kind"] == "watching"


def test_whoever_gets_up_in_mid_round_has_no_other_hand_of_it(client):
    ana, ben = family(client, 2, WITH_A_BOT, rules={"target": 1000}, nicknames=True)
    bolt = ana.do("/start")["names"][1]
    client.services.default_bot = "random"
    assert ben.do("/sit", seat=None)["seats"][2]["bot"] == "heavy"  # like the one that is there
    state = ben.do("/sit", seat=1)
    assert (state["hand"], state["names"][1], len(set(names(ana)))) == ([], bolt, 4)
    ana.do("/next", round=finish_round(ana)["round"])
    assert ben.state()["seat"] == 1


def test_a_watcher_gets_in_even_when_only_bots_are_left(client):
    (ana,) = family(client, 1, ["human", "heavy"], rules={"target": 1000})
    ana.do("/start")
    assert ana.do("/sit", seat=None)["phase"] == "round_over"
    ana.do("/sit", seat=1)
    assert ana.do("/next", round=0)["seat"] == 1


def test_the_tally_goes_by_person_and_by_pair(client):
    ana, ben, *_ = people = family(client, 4, ["human"] * 4, **PARTNERS)
    first = play_a_match(people)
    ben.do("/sit", seat=2)
    second = play_a_match(people)
    expected = {(name,): ((name in first) + (name in second), 2) for name in ("Ana", "Ben", "Cy", "Di")}
    for pair in (("Ana", "Cy"), ("Ben", "Di"), ("Ana", "Ben"), ("Cy", "Di")):
        expected[pair] = (int(set(pair) in (first, second)), 1)
    assert tally(ana) == expected
    ben.do("/name", name="Zed")
    assert (tally(ana)["Zed",], tally(ana)["Ana", "Zed"]) == (expected["Ben",], expected["Ana", "Ben"])


def test_a_bot_is_tallied_only_as_somebody_s_partner(client):
    people = family(client, 1, ["human", *["heavy"] * 3], **PARTNERS)
    won = int("Ana" in play_a_match(people))
    assert tally(people[0]) == {("Ana",): (won, 1), ("Ana", "the computer"): (won, 1)}


def test_a_new_name_takes_nobody_else_s_row(client):
    ana, ben = people = family(client, 2, **SHORT)
    play_a_match(people)
    before = tally(ana)
    ben.post("/leave")
    ana.do("/name", name="Ben"), ana.do("/name", name="Ana")
    ana.guest("Ben").do("/name", name="Cy")
    assert tally(ana) == before


def won_by_ana(*, loses_one, target=6):
    match = bd.Match(bd.Rules(hand_size=1, award_from="one", target=target, love=target < 6), ["Ana", "Ben"])
    hands = [["6-6"], ["0-1"]]
    for deal in [hands[::-1]] * loses_one + [hands] * target:
        match = match.deal(hands=deal).play("6-6")
    return replace(from_match(match, ["human"] * 2, owned=False), room=Room())


def test_a_six_love_is_counted_and_a_match_with_a_take_back_is_not():
    assert tally_of(won_by_ana(loses_one=False)) == (TallyRow(("Ana",), 1, 1, 1), TallyRow(("Ben",), 1, 0, 0))
    assert tally_of(won_by_ana(loses_one=True))[0] == TallyRow(("Ana",), 1, 1, 0)
    assert tally_of(won_by_ana(loses_one=False, target=2))[0] == TallyRow(("Ana",), 1, 1, 0)
    assert tally_of(replace(won_by_ana(loses_one=False), practice=True)) == ()


def test_a_full_tally_still_takes_in_newcomers():
    earlier = tuple(TallyRow((f"Guest {number}",), 2 + number) for number in range(ROWS_KEPT))
    found = [row.names[0] for row in tally_of(replace(won_by_ana(loses_one=True), room=Room(tally=earlier)))]
    assert len(found) == ROWS_KEPT and {"Ana", "Ben", "Guest 2"} <= set(found) and "Guest 1" not in found


def test_the_winners_stay_on_and_the_queue_moves_up(client):
    people = family(client, 7, ["human"] * 4, **PARTNERS)
    people[0].do("/room", winners_stay=True)
    people[5].do("/sit", seat=None, only_watches=True)
    with ExitStack() as stack:
        connect(stack, people)
        winners = play_a_match(people)
    now = names(people[0])
    assert (set(now[:4]), now[4]) == (winners | {"Eva", "Gil"}, "Flo")
    assert {"Eva", "Gil"} in ({now[0], now[2]}, {now[1], now[3]})
    play_a_match(people)  # nobody who waits is connected
    assert names(people[0]) == now


def test_with_one_waiting_no_loser_sits_out_twice_running(client):
    people = family(client, 3, **SHORT)
    people[0].do("/room", winners_stay=True)
    for _ in range(3):
        with ExitStack() as stack:
            connect(stack, people)
            waiting = names(people[0])[2]
            assert {waiting, *play_a_match(people)} == set(names(people[0])[:2])


def test_the_host_stops_a_match_for_good(client):
    phone = Browser(client)
    ana, ben = family(client, 2, headers=phone.headers, rules={"target": 1000})
    ana.do("/start"), ana.do("/abandon")  # which leaves nothing worth listing
    ana.do("/start"), finish_round(ana, ben), ana.do("/next", round=0)
    state = ben.do("/next", round=0)
    assert (ben.post("/abandon").status_code, ben.post("/rematch").status_code) == (403, 409)
    assert ana.do("/abandon") == ana.do("/abandon")
    assert (ben.state()["phase"], tally(ben), phone.match_ids()) == ("lobby", {}, [state["id"]])
    mover = Player(client, state["id"], (ana, ben)[state["to_play"]].token)
    assert mover.move().json()["kind"] == "moved_on"


def test_a_full_room_makes_way_for_a_newcomer_unless_all_are_there(client):
    ana, _ = family(client, 2)
    watchers = [ana.guest("Cousin") for _ in range(MOST_WATCHERS)]
    with ExitStack() as stack:
        connect(stack, watchers[:1] + watchers[2:])
        connect(stack, [ana.guest("Late")])
        assert (watchers[1].get().status_code, len(set(names(ana)))) == (401, 2 + MOST_WATCHERS)
        assert client.post(f"/api/tables/{ana.id}/join", json={"invite": ana.invite}).status_code == 429


def test_the_family_plays_while_the_host_is_away(tmp_path):
    with open_client(tmp_path, waits=Waits(0, 999, 999)) as client, ExitStack() as stack:
        ana, ben, cy = family(client, 3, **SHORT)
        founder = member(ana)
        connect(stack, [ben, cy])
        client.portal.call(client.tables.sweep)
        cy.do("/sit", seat=0)
        assert ben.post(f"/members/{founder}/remove").status_code == 403
        assert ben.post("/invite/replace").status_code == 403
        assert ben.do("/start")["names"] == ["Cy", "Ben"]
        assert ana.do("/here")["host"] == 2


def test_what_needs_a_room_is_refused_at_a_plain_table(client):
    host = create(client, ["human"] * 2, lobby=True)
    asked = {
        "/sit": {"seat": 1},
        "/talk": {"text": "Hi"},
        "/draw": {},
        "/room": {},
        "/abandon": {},
        "/game": {},
    }
    assert {host.post(path, **body).status_code for path, body in asked.items()} == {409}
    assert host.state()["room"] is None
