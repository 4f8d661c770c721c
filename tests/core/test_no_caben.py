"""`pass_bonus_must_fit`, in the library and in all that follows its rules."""

import pytest

import block_dominoes as bd
from block_dominoes import coach, referee
from block_dominoes.core.language import speaking
from block_dominoes.core.presets import PRESETS
from block_dominoes.languages.catalogues import language_for
from block_dominoes.store.tables import load_table
from tests.coach.test_reasons import CORRIDO
from tests.server.clients import Player, open_client
from tests.support import play

# Ana earns a pase de salida and two pases corridos. Then she goes out, and wins Ben's 3 pips.
HANDS, TURNS = [["6-6", "6-5", "5-5"], ["1-0", "1-1", "0-0"]], ("6-6", "pass", "6-5", "pass", "5-5")
BONUSES = {"opening_pass_bonus": 30, "all_pass_bonus": 25, "pass_bonus_must_fit": True}


def rules_to(target):
    return bd.Rules(hand_size=3, layout="line", target=target, **BONUSES)


@pytest.mark.parametrize(
    ("room", "paid"),
    [(80, [30, 25, 25]), (79, [30, 25]), (55, [30, 25]), (54, [30]), (29, [25]), (25, [25]), (24, [])],
)
def test_a_bonus_is_paid_if_it_fits_on_top_of_the_score_and_the_earlier_ones(room, paid):
    match = play(bd.Match(rules_to(83 + room), ["Ana", "Ben"]).deal(hands=HANDS), *TURNS).deal(hands=HANDS)
    over = play(match, *TURNS)
    assert match.scores == (83, 0)
    assert [it.points for it in over.round.outcome.items if it.kind != "award"] == paid
    assert bd.loads(bd.dumps(over)) == over
    assert bd.solve(match.round) == sum(paid) + 3
    view = play(match, *TURNS[:2]).view(0)
    assert bd.load_position(bd.dump_position(view)) == view


def test_a_round_on_its_own_pays_them_all_and_a_match_s_first_does_not():
    alone, first = bd.Round.from_hands(rules_to(40), HANDS), bd.Match(rules_to(40)).deal(hands=HANDS).round
    assert [play(it, *TURNS).outcome.changes[0] for it in (alone, first)] == [83, 33]
    assert [bd.solve(it) for it in (alone, first)] == [83, 33]
    for view in (play(it, *TURNS[:2]).view(0) for it in (alone, first)):
        assert bd.load_position(bd.dump_position(view)) == view


def test_no_preset_sets_it():
    assert not any(bd.Rules.preset(name).pass_bonus_must_fit for name in PRESETS)


@pytest.mark.parametrize(("score", "after"), [(190, 190), (175, 200)])
def test_a_dominican_pad_gets_its_pase_corrido_only_if_it_fits(score, after):
    log = (
        f"Preset: dominican\nNo caben: sí\nPlayers: Us, Them\nRound 1\nScored Us: {score}\n"
        "Round 2\nBonus Us: pase corrido\nScored Them: 40"
    )
    report = referee.check(log)
    assert (report.scores[:2], report.winner) == ((after, 40), 0 if after == 200 else None)
    assert ("would go past the target" in str(report)) == (score == 190)
    for language in ("en", "es"):
        with speaking(language_for(language)):
            texts = referee.to_log(report), referee.to_csv(report)
        assert [(it.rules, it.scores) for it in map(referee.check, texts)] == [
            (report.rules, report.scores)
        ] * 2


def test_a_bonus_must_fit_the_target_that_is_found_from_the_scores():
    rounds = ["Scored Us: 190", "Scored Us: 20", "Bonus Us: pase corrido\nScored Them: 40"]
    log = "".join(f"Round {number}\n{lines}\n" for number, lines in enumerate(rounds, start=1))
    report = referee.check(f"Preset: dominican\nPass bonus must fit: yes\nPlayers: Us, Them\n{log}")
    assert (report.rules.target, report.scores[:2]) == (250, (235, 40))


def test_a_followed_round_is_scored_as_the_library_scores_it():
    turns = "\n".join(f"{('Ana', 'Ben')[at % 2]}: {turn}" for at, turn in enumerate(TURNS))
    log = f"Players: Ana, Ben\n{turns}\nLeft Ben: 1-0 1-1 0-0"
    report = referee.check(log, hand_size=3, layout="line", target=60, **BONUSES)
    assert report.scores == referee.to_match(report).scores == (58, 0)


@pytest.mark.parametrize(("score", "is_named"), [(175, True), (190, False)])
def test_the_coach_plays_for_a_pase_corrido_only_if_it_fits(score, is_named):
    view = bd.load_position(f"game=dominican/pass_bonus_must_fit=yes/scores={score},0,{score},0/{CORRIDO}")
    assert any("corrido" in hint.reason for hint in coach.hints(view)) == is_named


def test_the_table_calls_out_no_bonus_that_will_not_be_paid(tmp_path):
    match = play(bd.Match(rules_to(40)).deal(hands=HANDS), *TURNS[:4])
    with open_client(tmp_path) as client:
        query = {"seat": 0, "seats": ["human", "human"]}
        made = client.post("/api/records", params=query, content=bd.dumps(match), headers=client.owner).json()
        items = Player(client, made["id"], made["tokens"][0]).state()["items"]
    assert [item["kind"] for item in items] == ["opening_pass"]


def test_a_deal_that_is_played_again_keeps_the_room_that_it_had(tmp_path):
    match = bd.Match(rules_to(100))
    for _ in range(2):
        match = play(match.deal(hands=HANDS), *TURNS)
    with open_client(tmp_path) as client:
        client.services.default_bot = "heavy"
        query = {"seat": 1, "seats": ["heavy", "human"]}
        made = client.post("/api/records", params=query, content=bd.dumps(match), headers=client.owner).json()
        swapped = Player(client, made["id"], made["tokens"][1]).do("/swap", round=1)["id"]
        position = bd.dump_position(
            play(bd.Match(match.rules).deal(hands=HANDS), *TURNS).deal(hands=HANDS).play("6-6").view(0)
        )
        tried = client.post("/api/analysis/tables", json={"position": position, "bot": "heavy"}).json()["id"]
        views = [load_table(client.services.database, id).match.view(0) for id in (swapped, tried)]
    assert [view.pass_room for view in views] == [(17, 100)] * 2
    assert bd.load_position(bd.dump_position(views[0])).pass_room == (17, 100)
