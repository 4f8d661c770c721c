"""The draw is held to a search of every seating, on small events."""

from collections import Counter
from itertools import combinations, permutations, product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from block_dominoes import club
from block_dominoes.club.proceedings import current_tables, names_in, why_no_draw
from tests.club.nights import churned, draws, event_of, with_results
from tests.support import run_python


def all_twos(names):
    if not names:
        yield []
    for other in names[1:]:
        for rest in all_twos([it for it in names[1:] if it != other]):
            yield [(names[0], other), *rest]


def history(event):
    sides = [table.sides for sitting in event.sittings for table in sitting.tables]
    partners = Counter(frozenset(side) for both in sides for side in both)
    return partners, Counter(frozenset(two) for both in sides for two in product(*both))


def playing(before, after):
    """Best first."""
    return [row.name for row in before.standings if row.name not in (*before.left, *after.sittings[-1].byes)]


@given(st.sampled_from(["swiss", "rotating"]).flatmap(lambda format: draws(format, 14)))
@settings(max_examples=40)
def test_everybody_is_drawn_once_and_byes_go_to_the_lowest_of_those_with_fewest(found):
    for before, after in found:
        sitting, had = after.sittings[-1], Counter(name for it in before.sittings for name in it.byes)
        assert after.sittings[:-1] == before.sittings
        assert sorted(names_in(sitting)) == sorted(before.present)
        assert len(sitting.byes) < len(sitting.tables[0].names)
        place = {row.name: row.place for row in before.standings}
        for out, other in product(sitting.byes, playing(before, after)):
            assert (had[out], -place[out]) <= (had[other], -place[other])


@given(draws("swiss", 9))
@settings(max_examples=40)
def test_a_swiss_draw_has_the_fewest_repeats_and_then_the_least_difference_in_wins(found):
    for before, after in found:
        met, wins = history(before)[1], {row.name: row.wins for row in before.standings}

        def cost(twos, met=met, wins=wins):
            return sum(met[frozenset(it)] for it in twos), sum((wins[a] - wins[b]) ** 2 for a, b in twos)

        drawn = [table.names for table in after.sittings[-1].tables]
        assert cost(drawn) == min(map(cost, all_twos(playing(before, after))))


def seating_cost(seats, ranks, partners, opponents):
    """`seats` has the names where ranks 1, 2, 3 and so on would sit."""
    tables = [seats[at : at + 4] for at in range(0, len(seats), 4)]
    return (
        sum(partners[frozenset(four[side::2])] for four in tables for side in (0, 1)),
        sum((ranks.index(name) - seat) ** 2 for seat, name in enumerate(seats)),
        sum(opponents[frozenset(two)] for four in tables for two in product(four[::2], four[1::2])),
    )


def seats_of(sitting):
    return [name for table in sitting.tables for two in zip(*table.sides, strict=True) for name in two]


@given(draws("rotating", 11))
@settings(max_examples=25)
def test_two_tables_have_the_fewest_repeats_then_the_nearest_ranks_then_the_fewest_old_opponents(found):
    for before, after in found:
        ranks, past = playing(before, after), history(before)
        orders = (order for twos in all_twos(ranks) for order in permutations(twos))
        seatings = (
            [order[at + side][half] for at in range(0, len(order), 2) for half in (0, 1) for side in (0, 1)]
            for order in orders
        )
        best = min(seating_cost(seats, ranks, *past) for seats in seatings)
        assert seating_cost(seats_of(after.sittings[-1]), ranks, *past) == best


@pytest.mark.parametrize("seed", range(3))
def test_three_tables_repeat_no_partner_while_that_can_be_avoided(seed):
    event, rng, repeats = event_of(12, seed=seed), Random(seed), []
    for _ in range(12):
        partners, drawn = history(event)[0], event.draw()
        sides = [side for table in drawn.sittings[-1].tables for side in table.sides]
        repeats.append(sum(partners[frozenset(it)] for it in sides))
        assert repeats[-1] == min(
            sum(partners[frozenset(it)] for it in twos) for twos in all_twos(event.names)
        )
        event = with_results(drawn, rng)
    assert repeats[:6] == [0] * 6 and repeats[-1] > 0


def test_a_large_room_is_seated_by_rank_where_that_repeats_no_partner():
    event = with_results(event_of(40).draw(), Random(1), forfeits=0)
    for table in event.sittings[0].tables:
        event = event.record(0, table.number, (100, 7 * table.number))
    assert seats_of(event.draw().sittings[-1]) == [row.name for row in event.standings]


@pytest.mark.parametrize("count", range(2, 12))
def test_in_a_round_robin_everybody_meets_everybody_once_even_after_a_first_swap(count):
    event = event_of(count, "round_robin").draw().swap("Ana", "Ben")
    while not why_no_draw(event := with_results(event, Random(count))):
        event = event.draw()
    assert len(event.sittings) == count - 1 + count % 2
    assert history(event)[1] == Counter(map(frozenset, combinations(event.names, 2)))
    assert sorted(name for it in event.sittings for name in it.byes) == sorted(event.names) * (count % 2)
    with pytest.raises(club.EventError, match="every sitting"):
        event.draw()


def test_whoever_was_to_meet_a_leaver_of_a_round_robin_gets_a_bye():
    event = with_results(event_of(4, "round_robin").draw(), Random(1)).leave("Di")
    assert event.join("Di").present == event.names
    event = with_results(event.draw(), Random(1)).draw()
    (met,) = (
        it for table in event.sittings[0].tables if "Di" in table.names for it in table.names if it != "Di"
    )
    assert {name for it in event.sittings for name in it.byes} == {"Ana", "Ben", "Cy"} - {met}
    for name in ("Zoe", "Di"):
        with pytest.raises(club.EventError, match="nobody can join"):
            event.join(name)


def test_the_winners_keep_their_table_and_the_losers_join_the_back_of_the_queue():
    event = event_of(6, "stay_on", tables=2).draw()
    ((a, b), (c, d)), (e, f) = (table.names for table in event.sittings[0].tables), event.queue
    with pytest.raises(club.EventError, match="no table is free"):
        event.draw()
    event = event.record(0, 1, (20, 100)).join("Zoe").draw()
    assert (event.sittings[1].tables, event.queue) == ((club.Table(1, ((d,), (e,))),), (f, "Zoe", c))
    assert event.withdraw().queue == (e, f, "Zoe") and event.withdraw().draw() == event
    event = event.forfeit(0, 0, [a]).record(1, 1, (100, 3)).leave(f).draw()
    assert ([it.names for it in event.sittings[2].tables], event.queue) == ([(b, "Zoe"), (d, c)], (a, e))


@given(st.randoms(use_true_random=True), st.integers(2, 9), st.none() | st.integers(1, 5))
@settings(max_examples=60)
def test_where_winners_stay_on_nobody_is_lost_or_in_two_places(rng, count, tables):
    event = event_of(count, "stay_on", tables=tables).draw()
    for _ in range(25):
        unfinished = [(at, it) for at, it in current_tables(event) if not it.is_finished]
        assert len(unfinished) == sum(not it.is_finished for each in event.sittings for it in each.tables)
        placed = [*event.queue, *(name for _, table in unfinished for name in table.names)]
        assert len(placed) == len(set(placed)) and set(placed) >= set(event.present)
        assert club.loads(club.dumps(event)) == event
        if rng.random() < 0.4:
            event = event.swap(*rng.sample(placed, 2))
            continue
        at, table = rng.choice(unfinished)
        event = churned(event.record(at, table.number, rng.sample([100, 5], 2)), rng)
        if why_no_draw(event):
            break
        event = event.draw()
        if rng.random() < 0.3:
            event = event.withdraw().draw()


def test_a_draw_is_the_same_in_another_process_and_differs_by_seed():
    event = with_results(event_of(60).draw(), Random(1))
    script = "import sys; from block_dominoes import club; print(club.dumps(club.loads(input()).draw()))"
    assert club.loads(run_python("-c", script, stdin=club.dumps(event)).stdout) == event.draw()
    assert len({event_of(14, seed=seed).draw().sittings[0] for seed in range(20)}) == 20


def test_the_first_sitting_treats_every_entrant_alike():
    byes = Counter(event_of(5, seed=seed).draw().sittings[0].byes[0] for seed in range(1000))
    assert len(byes) == 5 and all(150 < count < 250 for count in byes.values())
