import threading

import pytest

import block_dominoes as bd
from block_dominoes.core.refusals import Conflict
from block_dominoes.store import tables as table_store
from block_dominoes.store.database import Database
from block_dominoes.tables import new_tables, seating
from block_dominoes.terminal.game.session import Session
from block_dominoes.terminal.game.starting import Wishes, new_match
from block_dominoes.terminal.options import RuleFlags
from tests.support import random_match

RULES = bd.Rules(target=30)
NEW, PLAYERS = new_match(Wishes(RuleFlags(None, {"target": RULES.target}), ["random"], None, None))


@pytest.fixture
def database(tmp_path):
    with Database.open(tmp_path) as database:
        yield database


def one_turn(session):
    if session.match.round.is_over:
        session.deal()
    elif session.step() is None:
        session.play(session.match.round.legal_moves[0])


def test_a_seeded_match_is_the_same_when_resumed_after_every_turn(database):
    straight = Session.start(database, NEW, PLAYERS, seed=5)
    while not straight.is_over:
        one_turn(straight)
    broken = Session.start(database, NEW, PLAYERS, seed=5)
    while not broken.is_over:
        broken = Session.resume(database)
        one_turn(broken)
    assert broken.id != straight.id
    assert broken.match == straight.match
    assert straight.match.names == ("You", "Random")


def test_resume_takes_the_unfinished_match_played_last(database):
    with pytest.raises(bd.DominoesError, match="no unfinished match"):
        Session.resume(database)
    first, second = (Session.start(database, NEW, PLAYERS) for _ in range(2))
    Session.start(database, random_match(RULES, 1), PLAYERS)
    assert Session.resume(database).id == second.id
    one_turn(first)
    assert Session.resume(database).id == first.id


def test_a_match_with_a_guest_is_not_opened_in_the_terminal(database):
    table = new_tables.from_rules(RULES, ["human", "human"])
    table = seating.sit(seating.sit(table, "Ana", "a", owned=True), "Ben", "b", owned=False)
    table_store.save(database, (None, seating.start(table)))
    with pytest.raises(bd.DominoesError, match="no unfinished match"):
        Session.resume(database)
    with pytest.raises(bd.DominoesError, match="has guests"):
        Session(database, table).reload()


def test_a_forced_pass_is_made_for_the_person(database):
    match = bd.Match(bd.Rules(hand_size=2)).deal(hands=[["3-2", "1-0"], ["6-6", "6-1"]])
    session = Session.start(database, match, PLAYERS)
    with pytest.raises(bd.DominoesError, match="bot's turn"):
        session.play("6-6")
    assert str(session.step().move) == "6-6"
    assert session.step().move == bd.PASS


def test_a_tile_is_never_laid_for_the_person(database):
    match = bd.Match(bd.Rules(hand_size=2)).deal(hands=[["6-2", "1-0"], ["6-6", "6-1"]]).play("6-6")
    assert Session.start(database, match, PLAYERS).step() is None


def test_the_chosen_end_is_stored(database):
    match = bd.Match(bd.Rules(hand_size=2)).deal(hands=[["6-2", "1-0"], ["6-6", "6-1"]]).play("6-6")
    Session.start(database, match.play("6-2", end_id=1), PLAYERS)
    assert Session.resume(database).match.round.history[-1].end_id == 1


def test_find_needs_the_very_position(database):
    session = Session.start(database, NEW, PLAYERS)
    earlier = session.match
    one_turn(session)
    assert Session.find(database, bd.loads(bd.dumps(session.match))).id == session.id
    assert Session.find(database, earlier) is None


def test_the_slower_of_two_writers_is_refused_and_can_catch_up(database, tmp_path):
    first = Session.start(database, NEW, PLAYERS)
    with Database.open(tmp_path) as other:
        second = Session.resume(other)
        one_turn(first)
        with pytest.raises(Conflict):
            one_turn(second)
        second.reload()
        assert second.match == first.match


def test_writers_that_race_through_a_match_apply_each_turn_once(database, tmp_path):
    id = Session.start(database, bd.Match(bd.Rules(target=60)), PLAYERS).id
    stored = []

    def race():
        with Database.open(tmp_path) as own:
            session = Session(own, table_store.load_table(own, id))
            while not session.is_over:
                try:
                    one_turn(session)
                    stored.append(1)
                except Conflict:
                    session.reload()

    threads = [threading.Thread(target=race) for _ in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    match = table_store.load_table(database, id).match
    assert match.is_over
    assert len(stored) == sum(len(round.history) + 1 for round in match.rounds) - 1


def test_a_move_writes_two_rows_however_long_the_match(database):
    session = Session.start(database, random_match(bd.Rules(target=1000), 1, max_rounds=40), PLAYERS)
    session.deal()
    with database.write() as sql:
        before = sql.total_changes
    one_turn(session)
    assert sql.total_changes - before == 2
