import csv
from collections import defaultdict
from dataclasses import astuple

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import block_dominoes as bd
from block_dominoes import club
from block_dominoes.club.standings import results_in
from block_dominoes.club.terms import FORMATS
from block_dominoes.club.wording import result_in_words
from tests.club.nights import draws, event_of


def figures(event, name):
    return next(astuple(row)[2:] for row in event.standings if row.name == name)


@pytest.mark.parametrize(
    ("scores", "margin", "counted"),
    [((132, 28), 72, (132, 28)), ((60, 8), 52, (60, 8)), ((105, 101), 0, (105, 101)), ((9, -20), 9, (9, 0))],
)
def test_both_partners_get_their_side_s_figures(scores, margin, counted):
    event = event_of(4).draw().record(0, 0, scores)
    winners, losers = event.sittings[0].tables[0].sides
    assert {figures(event, name) for name in winners} == {(1, 0, margin, *counted)}
    assert {figures(event, name) for name in losers} == {(0, 1, -margin, *counted[::-1])}
    assert [row.place for row in event.standings] == [1, 1, 3, 3]


def test_a_bye_and_a_walkover_are_half_the_target_rounded_down():
    event = club.Event(list("ABCDE"), bd.Rules.preset("partners", target=75), seed=1).draw()
    (bye,), (absent, *others) = event.sittings[0].byes, event.sittings[0].tables[0].names
    event = event.forfeit(0, 0, [absent.lower()])
    assert {figures(event, name) for name in (bye, *others)} == {(1, 0, 37, 75, 0)}
    assert figures(event, absent) == (0, 1, -75, 0, 75)


@given(st.sampled_from(FORMATS).flatmap(lambda format: draws(format, 14, sittings=5)))
@settings(max_examples=50)
def test_the_standings_are_the_sums_of_the_results_in_the_order_of_the_ranking(found):
    event, lines = found[-1][1], defaultdict(list)
    for sitting in event.sittings:
        for name in sitting.byes:
            lines[name].append((1, 0, 50, 100, 0))
        for table in sitting.tables:
            for name in table.names if table.forfeited else ():
                lines[name].append((0, 1, -100, 0, 100) if name in table.forfeited else (1, 0, 50, 100, 0))
            if table.scores:
                (low, losers), (high, winners) = sorted(zip(table.scores, table.sides, strict=True))
                margin = min(high, 100) - min(low, 100)
                for winner, loser in zip(winners, losers, strict=True):
                    lines[winner].append((1, 0, margin, high, low))
                    lines[loser].append((0, 1, -margin, low, high))
    rows = event.standings
    assert {row.name: astuple(row)[2:] for row in rows} == {
        name: tuple(sum(line[at] for line in lines[name]) for at in range(5)) for name in event.names
    }
    keys = [(row.wins, getattr(row, event.ranking), row.points_for) for row in rows]
    assert keys == sorted(keys, reverse=True)
    assert [row.place for row in rows] == [1 + sum(other > key for other in keys) for key in keys]
    assert club.loads(club.dumps(event)) == event


def two_tables(first, second, **terms):
    """The event, and its winners and losers by table."""
    event = event_of(4, "swiss", **terms).draw().record(0, 0, first).record(0, 1, second)
    return event, *(name for table in event.sittings[0].tables for name in table.names)


@pytest.mark.parametrize(
    ("second", "ranking", "why"),
    [
        ((150, 40), "margin", "Their wins are level, and {a} is above {c} on margin: +70 to +60."),
        ((150, 40), "difference", "Their wins are level, and {c} is above {a} on difference: +110 to +70."),
        ((120, 30), "margin", "Wins and margin are level, and {c} is above {a} on points for: 120 to 100."),
        ((100, 30), "margin", "{a} and {c} are level on all three counts, so they share the place."),
        ((30, 100), "margin", "{a} is above {c} on wins: 1 to 0."),
    ],
)
def test_the_order_of_any_two_is_explained(second, ranking, why):
    event, a, _, c, _ = two_tables((100, 30), second, ranking=ranking)
    assert club.why_in_order(event, a, c) == why.format(a=a, c=c)


def test_a_result_shows_its_sum():
    event, a, b, _, _ = two_tables((132, 28), (8, 60))
    assert [result_in_words(it, 100) for it in results_in(event.sittings, 100)][:2] == [
        f"Won 132 to 28 against {b}. The margin is 100 − 28 = +72.",
        f"Lost 28 to 132 against {a}. The margin is 28 − 100 = −72.",
    ]


def test_accents_count_in_a_season_only_where_they_tell_two_entrants_of_a_night_apart():
    rows = club.season([night("Ána", "José"), night("Ana", "Jose"), night("José", "Jose")])
    assert {it.name: it.nights for it in rows} == {"Ana": 2, "José": 2, "Jose": 2}


def night(*names, scores=(100, 40)):
    """The first name's score comes first."""
    event = club.Event(names, seed=1).draw()
    return event.record(0, 0, scores if event.sittings[0].tables[0].names == names else scores[::-1])


def test_a_season_adds_up_its_nights_by_name_however_it_is_typed():
    nights = [night("Ana", "Ben"), night("Cy", "ben", scores=(10, 120)), night("ANA", "Cy")]
    rows = club.season([*nights, club.Event(["Ana", "Zoe"]).draw()])
    assert [(it.place, it.name, it.nights, it.nights_won, it.wins, it.losses, it.margin) for it in rows] == [
        (1, "ANA", 2, 2, 2, 0, 120),
        (2, "ben", 2, 1, 1, 1, 30),
        (3, "Cy", 2, 0, 0, 2, -150),
    ]
    assert club.to_csv(nights).splitlines()[:2] == [
        "Place,Name,Nights,Nights won,Won,Lost,Margin,For,Against",
        "1,ANA,2,2,2,0,120,200,80",
    ]


@pytest.mark.parametrize(
    "name",
    ["=1+1", "+Ana", "-2", "@x", "007", "6-4", "a;=1+1", "＝A1", "TRUE", "5%", "$5", "3:30", "(1)", "#N/A"],
)
def test_a_name_stays_text_in_a_spreadsheet(name):
    _, first, second = csv.reader(club.to_csv(night(name, "Inés")).splitlines())
    assert first[1] == ("a;'=1+1" if ";" in name else f"'{name}")
    assert second == ["2", "Inés", "0", "1", "-60", "40", "100"]
