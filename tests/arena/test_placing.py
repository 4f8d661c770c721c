"""One bot against the ladder, and where it loses."""

import pytest

import block_dominoes as bd
from block_dominoes import arena, coach
from block_dominoes.core.records import read_records

SMALL = bd.Rules(top=4, hand_size=5)


def place(bot, **options):
    return arena.place(bot, **{"rules": SMALL, "seed": 1, "workers": 1, **options})


@pytest.mark.slow
def test_a_built_in_bot_is_placed_on_its_own_rung():
    placing = place("counter", deals=400)
    assert [duel.names for duel in placing.duels] == [("counter (2)", name) for name in bd.bots.LADDER]
    assert (placing.beats, placing.loses_to) == (("random", "heavy"), ("sampler", "expert"))
    assert (
        placing.duels[1].mean
        == arena.duel("counter", "heavy", rules=SMALL, deals=400, seed=2, workers=1).mean
    )
    assert placing.losses.deals == 100


@pytest.mark.parametrize(
    "options", [{}, {"rules": bd.Rules(top=4, hand_size=5, opening="winner"), "free_lead": True}]
)
def test_the_losses_are_the_coach_s_grades_of_the_games_against_expert(tmp_path, options):
    losses = place("random", deals=12, save=tmp_path / "games.jsonl", **options).losses
    games = [game for game in read_records(tmp_path / "games.jsonl") if "expert" in game.names]
    grades = [grade for game in games for grade in coach.grades(game.view(game.names.index("random (2)")))]
    assert [stage[:3] for stage in losses.stages] == [("early", 5, 4), ("middle", 3, 2), ("late", 1, 1)]
    assert sum(stage.decisions for stage in losses.stages) == len(grades)
    assert sum(stage.loss_per_round for stage in losses.stages) == pytest.approx(
        sum(it.loss for it in grades) / 24
    )
    assert [it.loss for it in losses.costliest] == sorted((it.loss for it in grades), reverse=True)[:3]
    for position, played, best, loss in losses.costliest:
        points = {hint.move: hint.points for hint in coach.hints(bd.load_position(position))}
        assert points[best] - points[played] == pytest.approx(loss)


def test_workers_change_nothing_and_progress_counts_every_deal():
    done = []
    assert place("heavy", deals=6, progress=done.append) == place("heavy", deals=6, workers=2)
    assert done == sorted(done) and done[-1] == 36


@pytest.mark.parametrize(("after", "duels"), [(8, 2), (31, 5)])
def test_an_interruption_keeps_the_duels_so_far(after, duels):
    def interrupt(count):
        if count >= after:
            raise KeyboardInterrupt

    with pytest.raises(arena.Interrupted) as caught:
        place("heavy", deals=6, progress=interrupt)
    assert (len(caught.value.result.duels), caught.value.result.losses) == (duels, None)


def test_a_few_deals_give_no_verdict():
    placing = place("random", deals=29)
    assert any(duel.ci95[1] < 0 for duel in placing.duels) and placing.beats == placing.loses_to == ()
