"""The regional games at a table: handing over the lead, bonuses, and what a round is worth."""

import pytest

import block_dominoes as bd
from block_dominoes.core.records import match_to_dict
from tests.server.clients import Player, finish_round, ok

WON = (["6-6"], ["6-5"], ["5-4"], ["6-4"])


def table(client, preset, *deals, seats=("human", "heavy", "heavy", "heavy"), **changes):
    """A table at the last of these deals, the others having been played out."""
    match = bd.Match(bd.Rules.preset(preset, hand_size=len(deals[0][0]), **changes))
    for hands in deals:
        while match.round_count and not match.round.is_over:
            match = match.play(match.round.legal_moves[0])
        match = match.deal(hands=hands)
    made = ok(client.post("/api/records", json={**match_to_dict(match), "seats": seats}))
    return [token and Player(client, made["id"], token) for token in made["tokens"]]


def from_disk(player):
    player.client.tables.live.clear()
    return player.state()


def other_seat(player):
    made = player.do("/swap")
    return Player(player.client, made["id"], made["token"])


def test_the_winner_hands_the_lead_over_once_and_before_the_first_tile(client):
    ana, ben, cy, _ = table(client, "jamaican", WON, WON, seats=["human"] * 4)
    version = ana.state()["version"]
    assert [it.state()["can_hand_over"] for it in (ana, ben, cy)] == [True, False, False]
    assert cy.post("/partner-leads", version=version).status_code == 409
    state = ana.do("/partner-leads", version=version)
    assert (state["to_play"], state["notices"][-1]["text"]) == (2, "Player 1 handed the lead to Player 3.")
    assert ana.post("/partner-leads", version=version).status_code == 409
    assert cy.post("/partner-leads", version=state["version"]).status_code == 422
    assert from_disk(ana) == state
    ok(cy.move())
    assert bd.loads(ana.get("/record").text).round.leader == 2


def test_a_bot_keeps_the_lead(client):
    _, me, *_ = table(client, "jamaican", WON, WON, seats=["heavy", "human", "heavy", "heavy"])
    assert me.state()["history"][0]["seat"] == 0


def test_a_take_back_and_the_other_seat_keep_a_handed_over_lead(client):
    first = (["6-6", "6-5"], ["1-0", "2-0"], ["3-0", "4-0"], ["1-1", "2-1"])
    second = (["3-1", "3-2"], ["6-5", "6-4"], ["3-3", "0-0"], ["5-5", "4-4"])
    me, *_ = table(client, "jamaican", first, second)
    before = me.do("/partner-leads", version=me.state()["version"])
    back = me.do("/takeback", version=ok(me.move())["version"])
    assert (back["history"], back["can_hand_over"]) == (before["history"], False)
    assert from_disk(me)["history"][0]["seat"] == 2
    finish_round(me)
    assert finish_round(other_seat(me))["history"][0]["seat"] == 2


@pytest.mark.parametrize(
    ("preset", "first", "stakes", "kind"),
    [
        ("jamaican", (["6-6", "2-1"], ["3-0", "0-0"], ["5-4", "5-5"], ["4-4", "5-3"]), (1, 0), "carry"),
        (
            "puerto-rican",
            (["6-6", "6-1"], ["3-0", "1-0"], ["5-4", "5-5"], ["4-4", "5-3"]),
            (0, 75),
            "round_bonus",
        ),
    ],
)
def test_a_take_back_and_the_other_seat_keep_what_a_round_is_worth(client, preset, first, stakes, kind):
    def worth(state):
        return state["carry"], state["round_bonus"]

    def paid(state):
        return [item["points"] for item in state["items"] if item["kind"] == kind]

    me, *_ = table(client, preset, first, (["6-6", "6-5"], ["1-0", "2-0"], ["3-0", "4-0"], ["1-1", "2-1"]))
    before = me.state()
    assert worth(before) == stakes
    ok(me.move("6-6"))
    assert worth(me.do("/takeback", version=me.state()["version"])) == worth(from_disk(me)) == stakes
    assert paid(finish_round(me)) == [sum(stakes)]
    other = other_seat(me)
    state = finish_round(other)
    assert (paid(state), state["has_record"], from_disk(other)) == ([sum(stakes)], False, state)


def test_a_bonus_is_called_as_it_is_earned(client):
    me, *_ = table(client, "dominican", (["6-6", "6-5"], ["1-0", "2-0"], ["3-0", "4-0"], ["1-1", "2-1"]))
    state = ok(me.move())
    assert (state["outcome"], [item["call"] for item in state["items"]]) == (None, ["¡Pase de salida! +30"])
    extras = ok(me.move())["sheet"][0]["extras"]
    assert [item["label"] for item in extras] == ["Pase de salida", "Pase corrido"]
