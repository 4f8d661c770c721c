import random
import signal
import statistics
import sys
import time

import pytest
from hypothesis import given, settings

import block_dominoes as bd
from block_dominoes import arena
from block_dominoes.arena.measures import measure_of
from block_dominoes.core.records import read_records
from tests.arena.bots import HEAVY, Answers, RaisesByChance, Spy
from tests.support import any_rules, seeds

TABLES = [bd.Rules(), bd.Rules(3, scoring="subtract"), bd.Rules(4), bd.Rules.preset("partners")]


def duel(a="heavy", b="random", **options):
    return arena.duel(a, b, **{"seed": 1, "workers": 1, **options})


def lead_of(name, match):
    own = match.rules.side_of(match.names.index(name))
    changes = [match.round.outcome.changes[seats[0]] for seats in match.rules.sides]
    return changes.pop(own) - statistics.mean(changes)


@pytest.mark.parametrize("rules", TABLES)
def test_the_figure_is_what_the_saved_games_add_up_to(rules, tmp_path):
    result = duel(deals=31, rules=rules, save=tmp_path / "games.jsonl")
    games, sides = list(read_records(tmp_path / "games.jsonl")), len(rules.sides)
    trials = [games[start : start + sides] for start in range(0, len(games), sides)]
    assert len(trials) == result.count == len({trial[0].round.dealt for trial in trials}) == 31
    for trial in trials:
        assert len({game.round.dealt for game in trial}) == 1
        seats = [tuple(seat for seat, name in enumerate(game.names) if name == "heavy") for game in trial]
        assert tuple(seats) == rules.sides
    leads = [statistics.mean(lead_of("heavy", game) for game in trial) for trial in trials]
    error = statistics.stdev(leads) / 31**0.5
    assert (result.mean, result.standard_error) == pytest.approx((statistics.mean(leads), error))
    assert result.ci95 == pytest.approx(
        (result.mean - 2.0423 * error, result.mean + 2.0423 * error), abs=1e-3
    )


@pytest.mark.parametrize("rules", [bd.Rules(target=30), bd.Rules.preset("partners", target=50)])
def test_the_share_is_that_of_the_saved_matches(rules, tmp_path):
    result = duel(matches=12, rules=rules, save=tmp_path / "games.jsonl")
    games = list(read_records(tmp_path / "games.jsonl"))
    assert (result.unit, result.count, len(games)) == ("matches", 12, 24)
    assert result.mean == sum(game.names[game.winner] == "heavy" for game in games) / 24
    assert 0 <= result.ci95[0] < result.mean < result.ci95[1] <= 1


@settings(max_examples=25)
@given(any_rules(max_hand=8), seeds)
def test_a_bot_against_itself_scores_exactly_even(rules, seed):
    assert duel("random", "random", deals=3, rules=rules, seed=seed).ci95 == (0, 0)
    assert duel("random", "random", matches=1, rules=rules, seed=seed).mean == 1 / len(rules.sides)


@settings(max_examples=60)
@given(any_rules(max_top=4, max_hand=3), seeds)
def test_no_round_passes_the_bound_that_the_sequential_test_relies_on(rules, seed):
    most, rng = measure_of("deals", rules).high, random.Random(seed)
    for deal in range(15):
        round = bd.Round.deal(rules, seed + deal)
        while not round.is_over:
            round = round.play(rng.choice(round.legal_moves))
        assert max(round.outcome.changes) - min(round.outcome.changes) <= most


def test_a_seat_has_the_same_luck_whoever_sits_in_it_and_no_two_turns_share_any():
    first, second = Spy(), Spy()
    duel(first, second, deals=5)
    assert set(first.seen) == set(second.seen)
    assert len({draw for _, draw in first.seen}) == len(first.seen)
    assert all(type(view) is bd.View for view, _ in first.seen)


def test_a_run_without_a_seed_reports_the_one_that_repeats_it():
    result = duel(deals=20, seed=None)
    assert duel(deals=20, seed=result.seed) == result
    assert duel(deals=20, seed=None).seed != result.seed


def test_single_rounds_open_as_the_first_of_a_match_does():
    spy = Spy()
    duel(spy, deals=5, rules=bd.Rules(opening="winner"))
    assert {view.leader for view, _ in spy.seen} == {None}
    duel(spy, matches=1, rules=bd.Rules(opening="winner"))
    assert {view.leader for view, _ in spy.seen} == {None, 0, 1}


def test_each_bot_is_charged_its_own_cpu_time_on_turns_with_a_choice():
    class Busy:
        def choose(self, view, rng):
            until = time.thread_time() + 0.002 * (len(view.legal_moves) > 1)
            while time.thread_time() < until:
                pass
            return view.legal_moves[0]

    idle, busy = duel("random", Busy(), deals=3).seconds_per_decision
    assert busy >= 0.002
    assert 0 < idle < busy


def test_a_move_may_be_given_as_text():
    class Writer:
        def choose(self, view, rng):
            return str(HEAVY.choose(view, rng))

    assert duel(Writer(), deals=10).mean == duel(deals=10).mean


def test_a_bot_that_raises_is_reported_with_code_that_makes_it_raise_again():
    with pytest.raises(arena.BotFailure, match=r"raised RuntimeError: drew .*bots.py, line") as caught:
        duel("tests.arena.bots:RaisesByChance")
    failure = caught.value
    code = "\n".join(line.strip() for line in str(failure).splitlines() if line.startswith("    "))
    with pytest.raises(RuntimeError, match=str(failure.__cause__)):
        exec(code)
    with pytest.raises(RuntimeError, match=str(failure.__cause__)):
        RaisesByChance().choose(failure.match.view(failure.seat), random.Random(failure.rng_seed))


def test_an_error_inside_a_library_is_traced_to_the_bots_own_line():
    class Shuffler:
        def choose(self, view, rng):
            rng.shuffle(view.hand)

    line = Shuffler.choose.__code__.co_firstlineno + 1
    with pytest.raises(arena.BotFailure, match=rf"test_duels.py, line {line}, then .*random.py, line"):
        duel(Shuffler())


@pytest.mark.parametrize("name", ["mine", "mine.py", "mine.Bot", "mine.py:", ":Bot"])
def test_a_file_given_for_a_bot_gets_the_right_form(name):
    with pytest.raises(bd.UnknownBot, match="as mybot:Greedy or"):
        duel(name)


def test_a_bots_file_that_an_installed_module_hides_is_pointed_out(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.path", list(sys.path))
    (tmp_path / "random.py").write_text("class Mine: ...")
    with pytest.raises(bd.UnknownBot, match=r"found first: say \./random\.py"):
        duel("random:Mine")


def test_a_bot_that_returns_nothing_is_told_what_to_return():
    with pytest.raises(arena.BotFailure, match=r"chose None, .* must return one of view\.legal_moves"):
        duel(Answers(None))


@pytest.mark.parametrize("false_pass", ["forced_play", "deduct"])
@pytest.mark.parametrize("answer", [bd.PASS, "pass", None, 3, "nonsense", bd.Move("9-9", 9), [bd.PASS]])
def test_an_illegal_answer_stops_the_run(answer, false_pass):
    with pytest.raises(arena.BotFailure, match=r"the bot Answers chose .* not legal") as caught:
        duel("heavy", Answers(answer), rules=bd.Rules(false_pass=false_pass))
    assert len(caught.value.match.view(caught.value.seat).legal_moves) > 1


def test_a_bot_cannot_end_the_run_quietly():
    class Quitter:
        def choose(self, view, rng):
            raise SystemExit(0)

    with pytest.raises(arena.BotFailure, match="raised SystemExit"):
        duel(Quitter())


def test_ctrl_c_gives_the_result_of_the_deals_so_far_and_saves_just_those(tmp_path):
    def interrupt(count):
        if count > 10:
            signal.raise_signal(signal.SIGINT)

    with pytest.raises(arena.Interrupted) as caught:
        duel(deals=10**6, progress=interrupt, save=tmp_path / "games.jsonl")
    result = caught.value.result
    assert result == duel(deals=result.count)
    assert len(list(read_records(tmp_path / "games.jsonl"))) == 2 * result.count


def test_the_sequential_test_stops_once_it_has_an_answer():
    better, worse = duel(sequential=True), duel("random", "heavy", sequential=True)
    assert (better.verdict, worse.verdict) == ("better", "worse")
    assert better.count == worse.count < 3000
    assert better.ci95[0] > 0 > worse.ci95[1]
    assert duel("heavy", "heavy", sequential=True, margin=2).verdict == "equal"
    assert duel(sequential=True, deals=5).verdict is None


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"deals": 0}, "deals must be a whole number from 1"),
        ({"deals": 1.5}, "deals must be"),
        ({"matches": True}, "matches must be"),
        ({"deals": 1, "matches": 1}, "not both"),
        ({"workers": 0}, "workers must be"),
        ({"seed": "7"}, "a seed is a whole number"),
        ({"rules": {"players": 3}}, "must be a Rules value"),
        ({"margin": 1}, "belongs to the sequential test"),
        ({"margin": float("nan"), "sequential": True}, "margin must be"),
        ({"scheduler": ""}, "a scheduler is an address"),
        ({"save": "games.txt"}, "must end in .jsonl"),
        ({"save": "no-such-folder/games.jsonl"}, "cannot write"),
        ({"a": "heavvy"}, "did you mean 'heavy'"),
        ({"a": Spy}, "Spy is a class"),
        ({"b": 3}, "is not a bot"),
    ],
)
def test_bad_arguments_are_refused_by_name(options, message):
    with pytest.raises(bd.DominoesError, match=message):
        duel(**options)


def test_a_run_that_plays_nothing_leaves_an_earlier_file_alone(tmp_path):
    path = tmp_path / "games.jsonl"
    path.write_text("earlier")
    with pytest.raises(arena.BotFailure):
        duel(Answers(None), save=path)
    assert path.read_text() == "earlier"
