from statistics import fmean

import pytest

import block_dominoes as bd
from block_dominoes import coach
from block_dominoes.coach.face_up import MOST_DEALS
from block_dominoes.coach.practice.lessons.finding import Exercise, find
from block_dominoes.coach.practice.lessons.weighing import Weighed
from block_dominoes.core.evidence import unseen_tiles
from block_dominoes.core.steps import completed
from block_dominoes.core.tiles import count_pips
from tests.coach.brute_force import is_blocked, minimax, must_pass, share, worlds

SMALL = bd.Rules(top=5, hand_size=6)


def possible_rounds(view):
    """The stand-in hands only have to be of the right size: `worlds` deals them anew."""
    hands = [view.hand if seat == view.seat else (None,) * size for seat, size in enumerate(view.hand_sizes)]
    round = bd.Round(view.rules, tuple(hands), view.leader, view.to_play, view.ends, view.history)
    return worlds(round, view.seat)


def shows_its_theme(puzzle, possible):
    seat, answer = puzzle.view.seat, puzzle.answer
    after = {move: [world.play(move) for world in possible] for move in puzzle.values}
    blocking = [move for move in after if share(is_blocked, after[move]) >= 0.3]

    def lead(move):
        return fmean(
            count_pips(it.hands[1 - seat]) - count_pips(it.hands[seat])
            for it in filter(is_blocked, after[move])
        )

    return {
        "force-a-pass": all(map(must_pass, after[answer])),
        "hold-the-double": not answer.tile.is_double and any(move.tile.is_double for move in after),
        "shed-the-double": any(tile.is_double for tile in puzzle.view.hand),
        "block": answer in blocking and lead(answer) > 0,
        "avoid-a-block": blocking and answer not in blocking and all(lead(move) < 0 for move in blocking),
    }[puzzle.theme]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("theme", coach.THEMES)
def test_a_puzzle_has_one_clearly_best_move_over_all_deals(theme, seed):
    puzzle = coach.puzzle(theme, seed, SMALL)
    possible, seat = possible_rounds(puzzle.view), puzzle.view.seat
    exact = {move: fmean(minimax(it.play(move), seat) for it in possible) for move in puzzle.view.legal_moves}
    assert puzzle.deals == len(possible)
    assert puzzle.values == pytest.approx(exact)
    best = exact.pop(puzzle.answer)
    assert best >= max(exact.values()) + 3 - 1e-9
    assert shows_its_theme(puzzle, possible) and puzzle.reasons[puzzle.answer].idea == theme


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["block", "avoid-a-block"])
@pytest.mark.parametrize(("preset", "gap"), [("jamaican", 0.15), ("dominican", 3)])
def test_a_block_puzzle_goes_by_the_lowest_hand_where_the_game_does(theme, preset, gap):
    puzzle = coach.puzzle(theme, 0, bd.Rules.preset(preset, top=5, hand_size=5))
    possible, seat = possible_rounds(puzzle.view), puzzle.view.seat
    after = {move: [world.play(move) for world in possible] for move in puzzle.view.legal_moves}
    exact = {move: fmean(minimax(it, seat) for it in after[move]) for move in after}
    assert puzzle.values == pytest.approx(exact)
    assert exact.pop(puzzle.answer) >= max(exact.values()) + gap - 1e-9

    def lead(round):
        pips = [count_pips(hand) for hand in round.hands]
        return min(pips[1 - seat % 2 :: 2]) - min(pips[seat % 2 :: 2])

    blocking = [move for move in after if share(is_blocked, after[move]) >= 0.3]
    leads = {move: fmean(map(lead, filter(is_blocked, after[move]))) for move in blocking}
    assert leads[puzzle.answer] > 0 if theme == "block" else min(leads.values()) < 0


def test_a_seed_gives_its_puzzle_and_no_seed_a_fresh_one():
    fresh = coach.puzzle("shed-the-double")
    assert coach.puzzle(fresh.theme, fresh.seed) == fresh != coach.puzzle("shed-the-double")
    assert {coach.puzzle(seed=seed).theme for seed in range(5)} == set(coach.THEMES)


@pytest.mark.parametrize("rules", [bd.Rules(3), bd.Rules.preset("partners"), bd.Rules(top=9, hand_size=12)])
def test_puzzles_and_drills_under_other_rules(rules):
    puzzle = coach.puzzle("shed-the-double", 0, rules)
    assert (puzzle.view.rules, puzzle.names[puzzle.view.seat]) == (rules, "You")
    assert coach.hints(puzzle.view)[0].move == puzzle.answer
    assert {coach.drill(seed, rules).kind for seed in range(6)} == {"unseen", "lacks"}


@pytest.mark.slow
@pytest.mark.parametrize("game", ["cuban", "jamaican", "cut-throat"])
def test_a_preset_has_puzzles_even_where_the_deals_are_too_many_to_solve(game):
    puzzle = coach.puzzle("shed-the-double", 1, bd.Rules.preset(game))
    assert coach.hints(puzzle.view)[0].move == puzzle.answer == next(iter(puzzle.values))
    assert (puzzle.deals > MOST_DEALS) == (game == "cuban")


def test_what_cannot_be_made_is_refused():
    with pytest.raises(bd.DominoesError, match="did you mean 'block'"):
        coach.puzzle("blok")
    with pytest.raises(bd.DominoesError, match="a seed is a whole number"):
        coach.drill("7")
    for make in (coach.puzzle, coach.drill):
        with pytest.raises(bd.SearchLimit):
            make(rules=bd.Rules(hand_size=1))


@pytest.mark.parametrize("seed", range(12))
def test_a_drill_has_the_right_answer(seed):
    drill = coach.drill(seed, SMALL)
    assert drill == coach.drill(seed, SMALL)
    if drill.kind == "unseen":
        number = int(drill.question.split()[2][0])
        assert drill.answer == (sum(number in tile for tile in unseen_tiles(drill.view)),)
    else:
        held = {tile for world in possible_rounds(drill.view) for tile in world.hands[1]}
        assert drill.answer == tuple(n for n in range(6) if not any(n in tile for tile in held)) != ()


def test_a_seed_keeps_its_puzzle_its_drill_and_its_lesson():
    """Links and the daily puzzle depend on it."""
    task = completed(find(Exercise(Weighed("weight")), 1))
    views = (
        coach.puzzle("block", 1).view,
        coach.drill(1).view,
        coach.drill(2).view,
        task.round.view(task.seat),
    )
    assert list(map(bd.dump_position, views)) == [
        "hand=6-4,5-0,4-3,4-1,3-1,3-0,1-1/opener=1/turns=2-2,pass,4-2,4-3,pass,3-1,6-1,6-4,4-0",
        "hand=6-4,6-3,6-2,5-5,3-2,3-1,1-0/opener=1/turns=6-6,6-4,4-2,6-3,5-3,5-5,2-1,3-1,3-3,3-2",
        "hand=6-0,5-3,5-2,4-4,2-2,1-1,1-0/opener=1/turns=6-6,6-0,6-4,4-4,4-0on0",
        "seat=1/hand=5-5,5-4,5-3,4-1,3-1,2-2,0-0/opener=0/"
        "turns=6-6,pass,6-4,5-4,6-2,5-5,5-2on2,5-3,5-1,3-1on3,1-0",
    ]
