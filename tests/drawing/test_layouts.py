import copy
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import block_dominoes as bd
from benchmarks.layout import GAMES, measure, random_pictures
from benchmarks.layout_checks import faults
from block_dominoes.drawing.export import layout_to_dict, spots_to_list
from block_dominoes.drawing.layouts import Layout, lay_out
from tests.support import any_rules, play, random_positions, round_of, run_python, seeds


def picture(round, columns=None):
    return layout_to_dict(lay_out(round.rules, round.history, columns))


def cross(**rules):
    """6-6 opens, and 4-4 is ready to follow 6-4."""
    return play(round_of("6-6 4-4 2-2 1-0", "6-4 6-2 4-1 3-0", **rules), "6-6")


@settings(max_examples=120)
@given(any_rules(), seeds, st.sampled_from([None, 79]))
def test_every_picture_of_a_random_round_is_sound(rules, seed, columns):
    before = None
    for round, drawn, _ in random_pictures(rules, Random(seed), columns):
        assert list(faults(round, drawn, before)) == []
        assert drawn["tiles"][-1]["end"] == round.history[-1].end_id
        before = drawn


@pytest.mark.slow
@pytest.mark.parametrize("game", ["standard, 2", "standard, 3", "standard, 4"])
def test_standard_rounds_stay_put_and_fit_a_phone(game):
    tally = measure(GAMES[game][0], 200, Random(1), None)
    sides = sorted(max(size) for size in tally.sizes)
    assert tally.faulty == 0
    assert tally.relaid <= 2
    assert sides[100] <= 27
    assert sides[-1] <= 38


def test_an_empty_table_has_a_size_and_a_spot_for_the_opening_tile():
    round = round_of("6-6", "6-4")
    assert picture(round) == {
        "bounds": {"x": -2, "y": -2, "w": 4, "h": 4},
        "relaid": 0,
        "tiles": [],
        "ends": [],
    }
    [spot] = spots_to_list(lay_out(round.rules, ()), round.legal_moves)
    assert (spot["move"], spot["end"], spot["best"]) == ("6-6", None, True)


def test_a_double_makes_a_t_under_branch():
    drawn = picture(cross().play("6-4", end_id=1).play("4-4"))
    boxes = [(tile["x"], tile["y"], tile["w"], tile["h"], tile["halves"]) for tile in drawn["tiles"]]
    assert boxes == [(-1, -2, 2, 4, [6, 6]), (1, -1, 4, 2, [6, 4]), (5, -2, 2, 4, [4, 4])]
    ends = [(end["id"], end["number"], end["facing"]) for end in drawn["ends"]]
    assert ends == [(0, 6, "left"), (3, 4, "up"), (4, 4, "down")]


def test_turns_that_differ_only_in_their_end_give_different_pictures():
    left, right = cross().play("6-4", end_id=0), cross().play("6-4", end_id=1)
    assert left.history == right.history
    assert [picture(round)["tiles"][1]["x"] for round in (left, right, left)] == [-5, 1, -5]


@pytest.mark.parametrize("end_id", [1, 2, 999], ids=["closed", "another number", "unknown"])
def test_an_end_that_does_not_fit_gives_way_to_one_that_does(end_id):
    round = play(round_of("6-6 6-1 2-2", "6-4 5-0 3-0"), "6-6").play("6-4", end_id=1)
    assert picture(round.play("6-1", end_id=end_id))["tiles"][-1]["end"] == 0


@settings(max_examples=25)
@given(any_rules(max_hand=7), seeds)
def test_a_spot_is_where_the_tile_then_lies(rules, seed):
    for round in random_positions(rules, seed, false_passes=0.1)[:-1]:
        layout = lay_out(rules, round.history)
        spots = spots_to_list(layout, round.legal_moves)
        for move in set(round.legal_moves) - {bd.PASS}:
            own = [spot for spot in spots if spot["move"] == str(move)]
            fitting = [end.id for end in layout.ends if end.number == move.on] or [None]
            assert [spot["end"] for spot in own] == fitting
            best = picture(round.play(move))["tiles"][-1]["end"]
            assert [spot["end"] for spot in own if spot["best"]] == [best]
        for spot in spots:
            after = picture(round.play(spot["move"], end_id=spot["end"]))
            assert spot["relays"] == (after["relaid"] > layout.relaid)
            assert spot["relays"] or spot["tile"] == after["tiles"][-1]


def test_another_process_draws_the_same_picture_from_the_record(tmp_path):
    rules, rng = bd.Rules(top=9, hand_size=27, target=1000), Random(5)
    while not (last := list(random_pictures(rules, rng))[-1])[1]["relaid"]:
        pass
    round, drawn, _ = last
    match = bd.Match(rules).deal(hands=round.dealt)
    for turn in round.history:
        match = match.play(turn.move, end_id=turn.end_id)
    code = (
        "import sys, block_dominoes as bd\n"
        "from block_dominoes.drawing import export, layouts\n"
        "view = bd.loads(sys.stdin.read()).view(1)\n"
        "print(export.layout_to_dict(layouts.lay_out(view.rules, view.history)))"
    )
    assert run_python("-c", code, stdin=bd.dumps(match)).stdout.strip() == str(drawn)


def packed(rules, first, links, columns=None):
    """A layout in which each link is followed at once by the double of its second number."""
    layout = lay_out(rules, (), columns).after(bd.Move(first))
    for link in links.split():
        on, number = map(int, link)
        if on != number:
            layout = layout.after(bd.Move(link, on))
        layout = layout.after(bd.Move(bd.Tile(number, number), number))
    return layout


def gaps(layout: Layout):
    """Between each two tiles that are not joined: below 0 for an overlap, 0 for a touch."""
    parents = {end.id: laid for laid in layout.tiles for end in laid.opens}
    return [
        max(a.left - b.right, b.left - a.right, a.top - b.bottom, b.top - a.bottom)
        for index, laid in enumerate(layout.tiles)
        for other in layout.tiles[:index]
        if other is not parents[laid.end_id]
        for a, b in [(laid.box, other.box)]
    ]


@pytest.mark.parametrize("columns", [None, 79])
def test_ten_doubles_in_a_row_fit_although_the_arm_cannot_turn(columns):
    layout = packed(bd.Rules(top=9, layout="line"), "9-9", "98 87 76 65 54 43 32 21 10", columns)
    assert min(gaps(layout)) >= 1
    assert columns is None or layout.bounds.width <= 39


def test_a_thicket_of_doubles_is_untangled():
    layout = packed(bd.Rules(top=9), "9-4", "99 44 93 90 08 01 86 12 17 75")
    assert layout.relaid
    assert min(gaps(layout)) >= 1


@pytest.mark.slow
def test_no_tile_lies_on_another_even_in_the_densest_tree_of_the_biggest_set():
    layout = packed(bd.Rules(top=9), "9-2", "99 22 21 20 98 97 86 85 74 73")
    assert len(layout.tiles) == 19
    assert min(gaps(layout)) >= 0


@pytest.mark.parametrize(
    ("damage", "fault"),
    [
        (lambda drawn: drawn["tiles"][1].update(x=0), "overlaps"),
        (lambda drawn: drawn["tiles"][1].update(x=2), "does not touch"),
        (lambda drawn: drawn["tiles"][1].update(halves=[4, 6]), "does not touch"),
        (lambda drawn: drawn["tiles"][2].update(y=-1, w=4, h=2), "crosswise"),
        (lambda drawn: drawn["tiles"][2]["opens"][0].update(x=7, y=-1, facing="right"), "wrong sides"),
        (lambda drawn: drawn["ends"].pop(), "open ends"),
        (lambda drawn: drawn["bounds"].update(w=4), "outside"),
    ],
)
def test_the_checker_notices_a_damaged_picture(damage, fault):
    round = cross().play("6-4", end_id=1).play("4-4")
    drawn = copy.deepcopy(picture(round))
    damage(drawn)
    assert fault in " ".join(faults(round, drawn))


def test_a_line_winds_in_rows_and_is_not_laid_afresh():
    rng = Random(1)
    rounds = [[it for _, it, _ in random_pictures(bd.Rules.preset("dominican"), rng)] for _ in range(30)]
    sides = sorted(max(each[11]["bounds"]["w"], each[11]["bounds"]["h"]) for each in rounds if each[11:])
    assert sides[len(sides) // 2] <= 21  # a line of twelve tiles is about 44 long
    assert [each[-1]["relaid"] for each in rounds] == [0] * 30
