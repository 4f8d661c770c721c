"""What is said in a room."""

import pytest

from block_dominoes.tables.talk import CALLS, MAX_MESSAGE_LENGTH, MESSAGES_KEPT
from tests.server.clients import ok, open_client
from tests.server.families import family, member


def said(state):
    return [(message["name"], message["text"]) for message in state["room"]["talk"]]


def test_everybody_hears_everything_and_a_call_in_their_own_language(client):
    ana, ben, cy = family(client, 3)
    ana.do("/start")
    with ben.socket(f'{{"token": "{ben.token}", "language": "es"}}') as socket:
        socket.receive_json()
        cy.do("/talk", call="well_played"), socket.receive_json()
        mine = ana.do("/talk", text=" <b>Domino!</b>\n{name} 👨‍👩‍👧 ")
        heard = socket.receive_json()
    typed = ("Ana", "<b>Domino!</b> {name} 👨‍👩‍👧")
    assert (said(mine), said(heard)) == ([("Cy", "Well played!"), typed], [("Cy", "¡Bien jugado!"), typed])
    assert mine["room"]["talk"][0]["member"] == member(cy)
    assert [call["name"] for call in ok(client.get("/api/info"))["calls"]] == list(CALLS)


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ({"text": "x" * (MAX_MESSAGE_LENGTH + 1)}, "200 characters"),
        ({"text": " \u200b "}, "can be seen"),
        ({"text": "a\x1b[2J"}, "control character"),
        ({"text": "a\u202eb"}, "control character"),
        ({"call": "psst"}, "choose from hello"),
        ({"call": "hello", "text": "Hi"}, "not both"),
        ({}, "give call or text"),
        ({"text": "Lead sixes", "to": 2}, "no such field"),
    ],
)
def test_a_bad_message_is_refused(client, body, words):
    (ana,) = family(client, 1)
    reply = ana.post("/talk", **body)
    assert (reply.status_code, said(ana.state())) == (422, []) and words in reply.text


def test_each_person_has_a_rate_and_a_repeat_is_said_once(client):
    ana, ben = family(client, 2)
    assert [ana.post("/talk", call="hello", key="k").status_code for _ in range(9)] == [200] * 9
    assert [ana.post("/talk", call="hello").status_code for _ in range(5)] == [200] * 4 + [429]
    assert len(said(ben.do("/talk", call="hello", key="k"))) == 6


def test_only_the_latest_are_kept(tmp_path):
    with open_client(tmp_path, limits={"messages_at_once": 100}) as client:
        (ana,) = family(client, 1)
        for number in range(MESSAGES_KEPT + 5):
            state = ana.do("/talk", text=str(number))
    assert said(state) == [("Ana", str(number)) for number in range(5, MESSAGES_KEPT + 5)]
