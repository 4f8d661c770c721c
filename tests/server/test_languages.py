"""Each request and socket gets its own language, and a program that asks for none gets English."""

import json
import re

import pytest

from block_dominoes.core.refusals import StoreError
from block_dominoes.languages.catalogues import language_for
from block_dominoes.store.database import Database
from tests.server.clients import create, finish_round, ok, seat_all, upload

SPANISH = {"Accept-Language": "es-DO,es;q=0.9,en;q=0.8"}
WORDED = {"card", "result", "sheet", "items", "notices"}


def words_in(page):
    return json.loads(re.search(r'id="words">(.*?)</script>', page.text)[1])


def test_one_state_is_told_in_each_language_and_differs_only_in_its_words(client):
    ana, ben = seat_all(client, rules={"hand_size": 3})
    finish_round(ana, ben)
    path = f"/api/tables/{ana.id}"
    spanish, english, again = (client.get(path, headers=ana.headers | it) for it in (SPANISH, {}, SPANISH))
    assert spanish.json() == again.json()
    assert (spanish.headers["content-language"], english.headers.get("content-language")) == ("es", None)
    spanish, english = spanish.json(), english.json()
    assert {key for key in english if english[key] != spanish[key]} - {"items"} == WORDED - {"items"}
    assert [it["notices"][0]["text"] for it in (spanish, english)] == ["Ben se sentó.", "Ben sat down."]
    assert [it["card"][0][0] for it in (spanish, english)] == ["Reparto", "Deal"]


def test_a_socket_keeps_its_language_whoever_moves(client):
    ana = create(client, ["human", "human"], name="Ana", lobby=True)
    with ana.socket(json.dumps({"token": ana.token, "language": "es"})) as spanish, ana.socket() as english:
        names = [socket.receive_json()["names"] for socket in (spanish, english)]
        assert names == [["Ana", "Jugador 2"], ["Ana", "Player 2"]]
        body = {"invite": ana.invite, "name": "Ben"}
        ok(client.post(f"/api/tables/{ana.id}/join", json=body, headers=SPANISH))
        told = [socket.receive_json()["notices"][0]["text"] for socket in (spanish, english)]
        assert told == ["Ben se sentó.", "Ben sat down."]


def test_a_player_with_no_name_is_spoken_to_and_is_stored_in_english(client):
    client.headers.update(SPANISH)
    player = create(client, name="Tú")
    assert player.state()["names"][0] == "Tú"
    assert ok(player.get("/record"))["names"][0] == "You"
    hands = [["6-6"], ["3-2"]]
    record = {"format": 1, "rules": {"hand_size": 1}, "names": ["You", "Ben"]}
    made = ok(client.post("/api/records", json={**record, "rounds": [{"hands": hands, "moves": ["6-6"]}]}))
    state = ok(client.get(f"/api/tables/{made['id']}", headers={"Authorization": f"Bearer {made['token']}"}))
    assert state["result"]["explanation"] == ["Dominaste.", "Anotas 5: 5 de Ben."]


def test_refusals_are_translated_and_keep_their_kind(client, monkeypatch):
    player = upload(client, "6-6 6-1", "6-4 3-2")
    english = client.post("/api/rules", json={"changes": {"target": 0}}).json()
    client.headers.update(SPANISH)
    spanish = client.post("/api/rules", json={"changes": {"target": 0}}).json()
    assert spanish == {
        **english,
        "detail": "«Tantos para ganar» (target) debe ser un número entero de 1 a 1000, no 0",
    }
    assert player.move("6-1").json()["detail"] == "hay que salir con el 6-6"
    unnamed = client.post("/api/tables", json={"seats": ["human", "heavy"], "name": " "})
    assert unnamed.json()["detail"] == "el nombre no puede quedar vacío"
    # A record is read on another thread.
    cut_short = client.post("/api/records", content='{"format": 1')
    assert cut_short.json()["detail"] == "el registro se corta en la columna 13"

    def refuse(_):
        raise StoreError("the disk is full")

    monkeypatch.setattr(Database, "write", refuse)
    assert player.move().json()["detail"].startswith("no se puede usar el disco")


@pytest.mark.parametrize("path", ["/", "/service-worker.js", "/manifest.webmanifest"])
def test_a_cache_keeps_each_language_apart(client, path):
    spanish, english = client.get(path, headers=SPANISH), client.get(path)
    assert spanish.text != english.text
    assert {"Accept-Language", "Cookie"} <= set(spanish.headers["vary"].split(", "))
    kept = {"If-None-Match": spanish.headers["etag"]}
    assert [client.get(path, headers=kept | it).status_code for it in (SPANISH, {})] == [304, 200]


def test_a_page_has_only_its_own_words_and_a_choice_counts_for_pages_alone(client):
    assert words_in(client.get("/"))["messages"] == {}
    client.cookies.set("dominoes.language", "es")
    home, table = client.get("/"), client.get("/t/0")
    assert '<html lang="es">' in home.text
    assert ">Jugar</b>" in home.text
    assert ["Your turn" in words_in(page)["messages"] for page in (home, table)] == [False, True]
    assert ok(client.get("/api/info"))["games"][0]["label"] == "Standard"
    client.cookies.set("dominoes.language", "gone")
    assert words_in(client.get("/", headers=SPANISH))["language"] == "es"


def test_numbers_follow_the_region_and_regions_that_agree_share_a_language():
    written = {"es-DO": "1,234.5", "es-419": "1,234.5", "fr,es-Latn-PR": "1,234.5", "es-VE": "1.234,5"}
    written |= {"es": "1.234,5", "es-ZZ": "1.234,5", "es;q=0.5,es-DO": "1,234.5", "en-DE": "1,234.5"}
    assert {wanted: language_for(wanted).number(1234.5, 1) for wanted in written} == written
    regions = (f"es-{first}{second}" for first in "CDEMPUV" for second in "EORSUX")
    assert {language_for(region) for region in regions} <= {*map(language_for, ("es", "es-DO", "es-CR"))}


def test_a_bot_with_no_nickname_goes_by_its_level(client):
    player = create(client, ["human", "heavy", "heavy"], name="Heavy", rules={"hand_size": 2})
    finish_round(player)
    english = player.state()
    client.headers.update(SPANISH)
    spanish = player.state()
    assert english["names"] == ["Heavy", "Heavy 1", "Heavy 2"]
    assert spanish["names"] == [seat["name"] for seat in spanish["seats"]] == ["Heavy", "Fácil 1", "Fácil 2"]
    assert not re.search(r"Heavy \d", json.dumps([spanish, ok(player.get("/sheet"))]))
    assert ok(player.get("/record"))["names"] == english["names"]


def test_a_position_takes_the_spanish_that_its_refusals_advise(client):
    def board(turns, rules="", **more):
        position = f"{rules}hand=6-6,6-1,5-4,4-2,3-3,2-0,1-0/opener=0"
        body = {"position": position, "turns": turns, **more}
        return client.post("/api/analysis/board", json=body, headers=SPANISH).json()

    assert board("6-6 6-2 6-1 2-1")["detail"].endswith("indica 2-1 por el 2 o 2-1 por el 1")
    assert board("doble seis 6-2 6-1 2-1 por el 2")["history"][-1]["move"] == "2-1 on 2"
    deduct = "false_pass=deduct/"
    refused = board("6-6 paso 6-1 6-3", deduct, names=["Ana", "Tú"])["detail"]
    assert refused.startswith("turno 4: Rival pasó al 6")
    assert refused.endswith("escríbelo como 'pase en falso'")
    assert board("6-6 pase en falso 6-1 6-3", deduct)["history"][1]["false_pass"]
    assert "«Bandos» (teams) requiere que «Jugadores» (players)" in board("", "teams=yes/")["detail"]


def test_a_wrong_address_is_a_page_for_a_browser_and_json_for_a_program(client):
    browser = {"Accept": "text/html,*/*", **SPANISH}
    page = client.get("/nada", headers=browser)
    assert page.status_code == 404
    assert "No hay nada en esta dirección" in "".join(words_in(page)["messages"].values())
    for reply in (client.get("/nada"), client.get("/api/nada", headers=browser)):
        assert (reply.status_code, list(reply.json())) == (404, ["detail"])
