from random import Random

from block_dominoes.progress.record import MOST_LESSONS, PUZZLES_REMEMBERED, PlayerRecord


def test_a_harder_puzzle_gains_more_and_costs_less():
    new = PlayerRecord()
    ratings = [new.after_puzzle("a", hard, right).rating for right in (False, True) for hard in (700, 1400)]
    assert ratings == sorted(ratings)
    assert ratings[1] < new.rating < ratings[2]


def test_only_the_first_answer_counts():
    wrong = PlayerRecord().after_puzzle("a", 900, False)
    assert wrong.after_puzzle("a", 900, True) == wrong
    assert (wrong.rating, wrong.tried, wrong.solved) == (820, 1, 0)


def test_the_rating_finds_a_player_s_strength_and_the_record_stays_small():
    record, rng = PlayerRecord(), Random(1)
    for index in range(300):
        difficulty = rng.randrange(700, 1700)
        is_right = rng.random() < 1 / (1 + 10 ** ((difficulty - 1400) / 400))
        record = record.after_puzzle(str(index), difficulty, is_right).with_lessons((f"lesson-{index}",))
    assert abs(record.rating - 1400) < 120
    assert (len(record.answered), len(record.lessons)) == (PUZZLES_REMEMBERED, MOST_LESSONS)


def test_two_records_become_one():
    few = PlayerRecord(1100, 1, 1, ("a",), "2030-01-02", ("matching", "doubles"))
    many = PlayerRecord(800, 2, 0, ("b", "c"), "2030-01-01", ("doubles", "weight"))
    both = PlayerRecord(800, 3, 1, ("b", "c", "a"), "2030-01-02", ("matching", "doubles", "weight"))
    assert few.merged(many) == both
