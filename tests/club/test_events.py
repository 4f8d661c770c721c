import json
import pickle
from dataclasses import FrozenInstanceError, astuple
from itertools import count
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import block_dominoes as bd
from block_dominoes import club
from block_dominoes.club.events import changed
from tests.club.nights import FOURTEEN, PARTNERS, event_of, with_results

SAMPLE = Path(__file__).with_name("event-version-1.json")  # it is never edited


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ({"names": "Ana, Ben"}, "must be a list"),
        ({"names": ["Ana"]}, "at least two"),
        ({"names": ["Ana", "Ben", " ANA"]}, "two entrants are called 'ANA'"),
        ({"names": ["Inés", "Ine\u0301s"]}, "two entrants"),
        ({"names": ["Ana", 7]}, "must be text"),
        ({"names": ["Ana", "\x1b[31m"]}, "control character"),
        ({"names": map(str, count())}, "at most 400"),
        ({"rules": bd.Rules(players=3)}, "two sides"),
        ({"rules": bd.Rules(scoring="subtract")}, "adds points"),
        ({"rules": "partners"}, "Rules value"),
        ({"rules": bd.Rules(), "format": "rotating"}, "game of partners"),
        ({"format": "round robin"}, "did you mean 'round_robin'"),
        ({"ranking": None}, "ranking must be one of"),
        ({"seed": 1.5}, "seed must be a whole number"),
        ({"title": "x" * 101}, "up to 100 characters"),
        ({"tables": 2}, "only where the winners stay on"),
        ({"format": "stay_on", "tables": 0}, "tables must be a whole number from 1"),
    ],
)
def test_bad_terms_are_refused(terms, words):
    with pytest.raises(bd.DominoesError, match=words):
        club.Event(**{"names": FOURTEEN, "rules": PARTNERS, **terms})


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda it: it.record(0, 0, (50, 50)), "level"),
        (lambda it: it.record(0, 0, (0, -5)), "level"),
        (lambda it: it.record(0, 0, (100, True)), "two whole numbers"),
        (lambda it: it.record(0, 0, "12"), "two whole numbers"),
        (lambda it: it.record(-1, 0, (1, 2)), "no sitting -1"),
        (lambda it: it.record(0, 3, (1, 2)), "no table 3"),
        (lambda it: it.record(0, True, (1, 2)), "no table True"),
        (lambda it: it.forfeit(0, 0, it.sittings[0].byes), "not at that table"),
        (lambda it: it.forfeit(0, 0, []), "who forfeits"),
        (lambda it: it.forfeit(0, 0, "Ana"), "must be a list"),
        (lambda it: it.record(0, 1, (1, 2)).draw(), "tables 1 and 3 of sitting 1 have no result"),
        (lambda it: it.join("ana"), "two entrants"),
        (lambda it: it.rename("Ben", "Ana"), "two entrants"),
        (lambda it: it.leave("Anna"), "did you mean 'Ana'"),
        (lambda it: it.leave("Ana").leave("Ana"), "left already"),
        (lambda it: it.join("Zoe").swap("Zoe", "Ana"), "Zoe is not in this draw"),
        (lambda it: it.record(0, 0, (1, 2)).swap(it.sittings[0].tables[0].names[0], "Ana"), "has begun"),
        (lambda it: it.record(0, 0, (1, 2)).withdraw(), "has begun"),
        (lambda it: it.record(0, 0, (10**5000, 1)), "a score is at most"),
        (lambda it: it.record(0, 0, (10**5000, 1, 2)), "a huge number"),
        (lambda it: it.leave(10**5000), "a huge number"),
        (lambda it: it.swap("Ana", "ana"), "two different"),
        (lambda it: it.remove("Ana"), "can only leave"),
        (lambda _: event_of(3).draw(), "at least 4"),
        (lambda _: event_of(101, "round_robin").draw(), "at most 100 entrants"),
    ],
)
def test_bad_changes_are_refused(change, words):
    with pytest.raises(bd.DominoesError, match=words):
        change(event_of(14).draw())


def test_an_event_is_an_immutable_value():
    event = event_of(14).draw()
    assert event.record(0, 0, (1, 2)).clear(0, 0) == event == pickle.loads(pickle.dumps(event))
    assert len({event, event_of(14).draw(), event.withdraw(), event_of(14)}) == 2
    with pytest.raises(FrozenInstanceError):
        event.seed = 2


def test_a_latecomer_has_nothing_for_what_they_missed_and_a_leaver_stays_in_the_standings():
    first = with_results(event_of(8).draw(), Random(1))
    event = first.join("Zoe").leave("Ben").draw()
    rows = {row.name: astuple(row)[2:] for row in event.standings}
    assert rows == {"Zoe": (0,) * 5, **{row.name: astuple(row)[2:] for row in first.standings}}
    assert {name for table in event.sittings[1].tables for name in table.names} == {*event.names} - {"Ben"}
    assert first.join("Zoee").leave("Zoee").remove("Zoee") == first
    assert event.join("ben").present == event.names


def test_a_correction_changes_the_standings_and_no_draw():
    event = with_results(event_of(8).draw(), Random(1), forfeits=0).draw()
    corrected = event.record(0, 0, event.sittings[0].tables[0].scores[::-1])
    assert corrected.sittings[1] == event.sittings[1] and corrected.standings != event.standings


def test_a_swap_may_be_with_a_bye_while_another_table_has_finished():
    event = event_of(9).draw().record(0, 0, (1, 2))
    (bye,), seated = event.sittings[0].byes, event.sittings[0].tables[1].names
    sitting = event.swap(bye, seated[0]).sittings[0]
    assert (sitting.byes, sitting.tables[1].names) == (seated[:1], (bye, *seated[1:]))


def test_a_new_spelling_changes_nothing_else():
    event = with_results(event_of(9).draw(), Random(1), forfeits=0.5).leave("Ana")
    renamed = event.rename("Ana", "Anna").draw()
    assert renamed.left == ("Anna",) and renamed.rename("Anna", "Ana") == event.draw()


def test_the_hundredth_sitting_is_the_last():
    event = event_of(2, "swiss")
    for at in range(100):
        event = event.draw().record(at, 0, (100, at))
    with pytest.raises(club.EventError, match="100 draws"):
        event.draw()


def test_the_largest_event_can_be_read():
    event = club.Event([f"{at:03}" + "\U0001f600" * 37 for at in range(400)], seed=1)
    tables = tuple(
        club.Table(at, ((event.names[at],), (event.names[-1 - at],)), (10**9, 10**9 - 1)) for at in range(200)
    )
    event = changed(event, sittings=(club.Sitting(tables),) * 100)
    assert club.loads(club.dumps(event)) == event


def test_the_sample_of_version_1_opens_whole():
    event = club.loads(SAMPLE.read_bytes())
    assert json.loads(club.dumps(event)) == json.loads(SAMPLE.read_bytes())
    assert (event.title, event.left, event.names[-1]) == ("Tuesday night", ("Ben",), "Zoe")
    assert [len(it.byes) for it in event.sittings] == [2, 2, 2]
    assert astuple(event.standings[0]) == (1, "Inés", 3, 0, 114, 300, 136)


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"event_version": 1', '"event_version": 2', "from a newer release"),
        ('"event_version"', '"version"', "not a saved event"),
        ('"Ben"', '"Ana"', "two entrants"),
        ("[132, 28]", "[28, 28]", "sitting 1: table 1: the scores are level"),
        ('"byes": [', '"byes": [99, ', "sitting 1: there is no entrant 99"),
        ('"byes": [', '"byes": [0, 1, 2, ', "sitting 1: .* is in two places"),
        ('"number": 1', '"number": 0', "sitting 1: table 2: number must be"),
        ('"sides": [[', '"sides": [[0, ', "two sides of 2"),
    ],
)
def test_a_damaged_file_is_refused_with_the_place(old, new, words):
    with pytest.raises(bd.DominoesError, match=words):
        club.loads(SAMPLE.read_text("utf-8").replace(old, new, 1))


@given(st.data())
def test_any_value_in_any_place_is_read_or_refused(data):
    parent = values = json.loads(SAMPLE.read_bytes())
    while True:
        key = data.draw(st.sampled_from(list(parent) if isinstance(parent, dict) else range(len(parent))))
        if not (parent[key] and isinstance(parent[key], dict | list)) or data.draw(st.integers(0, 4)) == 0:
            break
        parent = parent[key]
    parent[key] = data.draw(st.sampled_from([None, True, -1, 3, 1.5, "", "swiss", [], [[]], [1], {}, [{}]]))
    try:
        event = club.loads(json.dumps(values))
    except bd.DominoesError as error:
        assert str(error)
    else:
        assert len(event.standings) == len(event.names) and club.loads(club.dumps(event)) == event
