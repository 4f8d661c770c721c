"""The score keeper's routes, and the store behind them."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import block_dominoes as bd
from block_dominoes.core.rules import rules_to_dict
from block_dominoes.referee import check
from tests.referee.sheets import sample
from tests.server.clients import ok, open_client
from tests.server.keepers import FOUR, Keeper, start, upload


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    with open_client(tmp_path_factory.mktemp("sheets")) as opened:
        yield opened


def test_a_guest_keeps_a_sheet_that_outlives_the_server(tmp_path):
    with open_client(tmp_path, address="192.168.1.20") as client:
        keeper = start(client)
        assert keeper.counts(0, 12, ["2-1", "0-0"])["rows"][0]["summary"] == "blocked: 12 − 3 = 9"
    with open_client(tmp_path) as keeper.client:
        assert keeper.get().json()["scores"] == keeper.get("/summary").json()["scores"] == [0, 9]
    assert not any(
        keeper.token.encode() in file.read_bytes() for file in tmp_path.iterdir() if file.is_file()
    )


def test_a_sheet_opens_to_its_token_or_to_the_owner_who_made_it(client):
    guests, owners = start(client), start(client, client.owner)
    assert client.get(guests.path).status_code == 401
    assert client.get(guests.path, headers=owners.headers).status_code == 401
    assert client.delete(guests.path, headers=client.owner).status_code == 401
    assert client.get(owners.path, headers=client.owner).status_code == 200
    assert client.get("/api/sheets", headers=guests.headers).status_code == 401
    listed = [
        f"/api/sheets/{each['id']}"
        for each in client.get("/api/sheets", headers=client.owner).json()["sheets"]
    ]
    assert listed == [owners.path]
    assert client.delete(owners.path, headers=client.owner).status_code == 204
    assert owners.get().status_code == 404


def test_a_correction_recomputes_what_follows_and_loses_nothing(client):
    keeper = start(client, target=50)
    keeper.counts(0, [], 10)
    assert keeper.counts(1, 20, [])["scores"] == [10, 20]
    state = keeper.counts(0, [], 60)
    assert (state["scores"], state["winner"], state["rows"][1]["stage"]) == ([60, 0], 0, "surplus")
    assert check(keeper.get("/export").content).scores == (60, 0)
    state = keeper.post("/terms", names=["Ann", "Ben"], rules={"target": 100}).json()
    assert (state["names"], state["scores"], state["winner"]) == (["Ann", "Ben"], [60, 20], None)
    assert keeper.write(0, action="delete").json()["scores"] == [0, 20]
    assert keeper.write(0, ("left", 0, []), ("left", 1, 5), action="insert").json()["scores"] == [5, 20]


def test_of_racing_edits_one_is_stored(client):
    keeper = start(client)
    with ThreadPoolExecutor(8) as pool:
        replies = pool.map(lambda pips: keeper.write(0, ("left", 1, pips), version=0), range(1, 9))
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 7


@pytest.mark.parametrize(
    ("round", "entry", "status", "cause"),
    [
        (0, ("left", 1, 70), 422, "no hand could have"),
        (0, ("left", 1, -1), 422, "cannot have the value"),
        (0, ("left", 1, 10**30), 422, "is too large: the limit is 1,000,000"),
        (0, ("left", 2, 5), 422, "no seat 2"),
        (0, ("played", 0, "9-9"), 422, "not in the set"),
        (0, ("played", 0, ["6-6"]), 422, "cannot have the value"),
        (5, ("left", 1, 5), 404, "no round 6"),
    ],
)
def test_a_bad_edit_is_refused_and_changes_nothing(client, round, entry, status, cause):
    keeper = start(client)
    reply = keeper.write(round, entry)
    assert (reply.status_code, keeper.get().json()["version"]) == (status, 0)
    assert cause in reply.json()["detail"]


def test_names_and_rules_are_checked(client):
    for names, rules in [
        (["Ana"], {}),
        (["Ana", "ana"], {}),
        (["A", "B"], {"players": 3}),
        (["A", "B"], {"x": 1}),
    ]:
        assert client.post("/api/sheets", json={"names": names, "rules": rules}).status_code == 422
    keeper = start(client)
    keeper.counts(0, 5, 6)
    assert "cannot change" in keeper.post("/terms", names=["A", "B", "C"]).json()["detail"]


def test_a_followed_round_says_what_fits_and_how_to_wind_back(client):
    keeper = start(client, hand_size=2)
    turns = [("played", 0, "6-6"), ("played", 1, "pass"), ("played", 0, "pass")]
    round = keeper.write(0, *turns[:1]).json()["round"]
    assert (round["to_play"], round["ends"], round["fits"]["6-1"]) == (1, [6, 6], [6])
    assert keeper.write(0, *turns).json()["round"]["stage"] == "counting"
    round = keeper.write(0, *turns, ("shown", 1, "6-1")).json()["round"]
    assert (round["stage"], round["to_play"], round["false_block"]) == ("playing", 1, True)
    round = keeper.post("/edits", round=0, entries=round["false_passes"][0]["wind_back"]).json()["round"]
    assert (round["to_play"], round["false_passes"], round["shown"]) == (1, [], [[], ["6-1"]])


def test_an_upload_is_checked_kept_and_exported(client):
    keeper = Keeper(
        client, client.post("/api/sheets/upload", content=sample("false-pass.txt").encode("utf-16"))
    )
    state = keeper.get().json()
    assert (state["title"], state["scores"]) == ("Friday at the club", [-25, 22, 0])
    assert state["rows"][0]["findings"][0].startswith("Line 9: Ana passed falsely")
    for format in ("log", "csv"):
        assert check(keeper.get("/export", format=format).content).scores == (-25, 22, 0)
    assert bd.loads(keeper.get("/export", format="record", round=0).content).scores == (-25, 22, 0)
    assert keeper.get("/export", format="record", round=1).status_code == 404


def test_an_ambiguous_upload_is_refused_in_the_pages_words(client):
    grid = "Ana,Ben\n0,23\n" + "\n" * 100_000  # larger than any other request may be
    question = client.post("/api/sheets/upload", content=grid).json()["detail"]
    assert "“Points won” for the points won (Ana 0, Ben 23)" in question
    assert "--cells" not in question
    state = Keeper(client, client.post("/api/sheets/upload?cells=scored", content=grid)).get().json()
    assert (state["scores"], state["reading"]) == ([0, 23], ["The cells were read as points won."])


def test_guests_sheets_are_limited_but_the_owners_are_not(client, monkeypatch):
    monkeypatch.setattr(client.services, "room", client.services.room._replace(sheets=0))
    assert client.post("/api/sheets", json={"names": ["A", "B"]}).status_code == 429
    owners = start(client, client.owner)
    assert client.delete(owners.path, headers=owners.headers).status_code == 204


def test_may_i_pass(client):
    reply = client.post("/api/referee/pass", json={"ends": [4, 6], "tiles": ["4-4", "2-1"]}).json()
    assert (reply["ruling"]["allowed"], reply["ruling"]["moves"], len(reply["questions"])) == (
        False,
        ["4-4 on 4"],
        2,
    )
    assert client.post("/api/referee/pass", json={"ends": [8], "tiles": ["4-4"]}).status_code == 422


def test_a_link_is_built_as_an_invite_is_and_one_for_watching_cannot_write(tmp_path):
    with open_client(tmp_path, lan_address="192.168.1.5") as client:
        keeper = start(client)
        keeper.counts(0, [], 7)

        def link(role, headers=keeper.headers):
            return client.post(f"{keeper.path}/links", json={"role": role}, headers=headers)

        watch = ok(link("watch"))
        assert watch["url"].startswith("http://192.168.1.5:8642/referee#sheet=")
        assert watch["url"].endswith(f"&token={watch['token']}")
        assert (watch["qr"][:18], watch["note"], watch) == ("data:image/svg+xml", None, ok(link("watch")))
        assert len({ok(link("keep"))["token"], keeper.token, watch["token"]}) == 3
        other, keeper.headers = start(client), {"Authorization": f"Bearer {watch['token']}"}
        assert (ok(keeper.get())["role"], keeper.scores()) == ("watch", [7, 0])
        assert keeper.get("/export").is_success
        refused = [
            keeper.write(1, ("left", 0, [])),
            keeper.post("/terms", names=["A", "B"]),
            keeper.post("/undo"),
            keeper.post("/redo"),
            link("keep", keeper.headers),
            client.delete(keeper.path, headers=keeper.headers),
        ]
        assert [reply.status_code for reply in refused] == [403] * 6
        assert client.get(other.path, headers=keeper.headers).status_code == 401


def test_the_owner_can_hand_on_a_sheet_without_its_token(client):
    keeper = start(client, client.owner)
    link = ok(client.post(f"{keeper.path}/links", json={}, headers=client.owner))
    assert "serve --lan. This sheet will be kept." in link["note"]
    keeper.headers = {"Authorization": f"Bearer {link['token']}"}
    assert keeper.counts(0, [], 7)["scores"] == [7, 0]
    client.delete(keeper.path, headers=client.owner)


def test_a_pad_names_two_sides_and_is_kept_in_points(client):
    rules = rules_to_dict(bd.Rules.preset("dominican"))
    keeper = start(client, names=["Us", "Them"], in_points=True, **rules)
    state = ok(keeper.get())
    assert (state["names"], state["round"]["in_points"], state["reading"]) == (["Us", "Them"] * 2, True, [])
    state = ok(keeper.write(0, ("scored", 1, 180), ("bonus", 1, "both_ends")))
    assert (state["scores"], state["winner"]) == ([0, 205, 0, 205], 1)
    assert ok(keeper.post("/terms", names=state["names"], rules=rules | {"target": 300}))["winner"] is None
    assert ok(keeper.post("/terms", names=["A", "B"], rules={}))["scores"] == [0, 180]


def test_a_round_says_what_its_game_needs(client):
    def needs(preset):
        ending = ok(start(client, names=FOUR, **rules_to_dict(bd.Rules.preset(preset))).get())["round"][
            "endings"
        ][0]
        return ending["needed"], [claim["label"] for claim in ending["claims"]]

    assert needs("dominican") == ([1, 2, 3], ["Capicúa", "Pase de salida", "Pase corrido"])
    assert needs("venezuelan") == ([1, 3], [])
    assert needs("jamaican") == ([], [])


def test_a_draft_asks_who_opened_only_when_that_decides(client):
    keeper = start(client, names=FOUR, **rules_to_dict(bd.Rules.preset("dominican")))

    def asked(*counts):
        entries = [{"kind": "left", "seat": seat, "value": pips} for seat, pips in enumerate(counts)]
        reply = client.post(
            f"{keeper.path}/drafts", json={"round": 0, "entries": entries}, headers=keeper.headers
        )
        return ok(reply)["ask_opener"]

    assert (asked(5, 5, 9, 12), asked(5, 6, 9, 12)) == ([0, 1, 2, 3], [])
    assert ok(keeper.get())["version"] == 0


def test_a_round_after_the_win_opens_as_written_and_is_checked(client):
    keeper = start(client, target=50)
    keeper.counts(0, [], 10)
    keeper.counts(1, 20, [])
    keeper.counts(0, [], 60)
    round = ok(keeper.get(round=1))["round"]
    assert (round["stage"], round["left"]) == ("surplus", [20, []])
    assert keeper.write(1, ("left", 0, 0), ("left", 1, 0)).json()["detail"].startswith("round 2: ")


FOLLOWED = """Players: Ana, Ben
Hand size: 3
Opening: winner
Round 1
Left Ana: 12 pips
Left Ben: out
Round 2
Ben: 4-1
Ana: 4-2
Ben: 2-0
Ana: 1-1
Ben: 5-0
Left Ana: 3-3
"""


def test_a_review_is_read_from_its_sheet_with_the_true_scores(client):
    keeper = upload(client, FOLLOWED)
    assert ok(keeper.get("/rounds"))["rows"] == [{"round": 1}]
    round = ok(keeper.get("/rounds/1"))
    assert (round["scores_before"], round["scores"]) == ([0, 12], [0, 18])
    grades = ok(keeper.get("/review/1"))["grades"]
    assert (grades[0]["round"], grades[0]["seat"], grades[0]["played"]) == (1, 1, "4-1")
    assert len(ok(keeper.get("/review/1/0"))["hints"]) == 3
    assert ok(keeper.get("/review/1/0/hindsight"))["values"]["4-1"] == 6
    assert [keeper.get(f"/review/{number}").status_code for number in (0, 2, -1)] == [422, 404, 404]
    assert client.get(f"{keeper.path}/review/1").status_code == 401
    assert client.services.database.read_one("SELECT count(*) FROM tables") == 0


def test_a_block_is_called_without_counts_while_the_sheet_does_not_say_who_blocked(client):
    keeper = start(client, names=FOUR, players=4, teams=True, award_from="all", block_winner="blocker")
    assert keeper.counts(0, 3, 20, 4, 30)["moments"] == [{"kind": "block", "call": "Blocked!", "detail": ""}]
