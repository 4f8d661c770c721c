"""Records: what is written, what is read, and how damage is reported."""

import json

import pytest

import block_dominoes as bd
from block_dominoes.core import records
from block_dominoes.core.limits import MAX_FILE_BYTES, MAX_ROUNDS
from block_dominoes.core.records import match_to_dict, read_records
from tests.support import ROOT, play, run_command

SAMPLE = ROOT / "tests" / "core" / "record-format-1.json"
ROUND = {"hands": [["6-6", "6-1"], ["6-4", "3-2"]], "moves": ["6-6", "6-4 on 6", "6-1 on 6"]}
TIED_ROUND = {"hands": [["6-6", "3-2"], ["4-0", "1-0"]], "moves": ["6-6", "pass", "pass"]}
RECORD = {"format": 1, "rules": {"hand_size": 2}, "names": ["José", "Ben"], "rounds": [ROUND]}


def text_of(**changes):
    return json.dumps({**RECORD, **changes}, ensure_ascii=False)


def second_round(**changes):
    return text_of(rounds=[ROUND, {**ROUND, **changes}])


def test_the_stored_sample_of_format_1_reads_and_is_written_the_same():
    (match,) = read_records(SAMPLE)
    assert (match.names, match.scores, match.winner) == (("Ana", "José", "Cy"), (35, 0, 0), None)
    assert [turn.false_pass for turn in match.round.history[-2:]] == [False, True]
    assert json.loads(bd.dumps(match)) == json.loads(SAMPLE.read_bytes())


def test_missing_rules_and_names_are_standard_and_unknown_keys_are_let_through():
    assert bd.loads('{"format": 1, "rounds": [], "place": "Havana"}') == bd.Match()


def test_a_whole_number_may_be_written_with_a_point():
    assert bd.loads(text_of(format=1.0, rules={"hand_size": 2.0})) == bd.loads(text_of())


def test_a_score_is_computed_and_never_trusted():
    assert bd.loads(text_of(scores=[0, 99], winner=1)).scores == (5, 0)


def test_a_record_takes_any_notation():
    moves = ["double six", "[4|6]", "61 ON 6"]
    typed = {"hands": [["1:6", "66"], ["2–3", "six-four"]], "moves": moves}
    assert bd.loads(text_of(rounds=[typed])) == bd.loads(text_of())


def test_end_ids_are_kept_but_do_not_tell_matches_apart():
    start = bd.Match(bd.Rules(hand_size=2)).deal(hands=ROUND["hands"]).play("6-6")
    match = start.play("6-4", end_id=1)
    assert [turn.end_id for turn in bd.loads(bd.dumps(match)).round.history] == [None, 1]
    assert match == start.play("6-4")
    assert "end_ids" not in bd.dumps(start.play("6-4"))


def test_a_round_in_progress_can_be_left_out():
    match = play(bd.loads(text_of()).deal(hands=ROUND["hands"]), "6-6")
    assert match_to_dict(match, finished_only=True)["rounds"] == [ROUND]


DAMAGED = {
    "the record is empty": " \n",
    "cut short at column [0-9]+, in round 2": second_round()[:-30],
    "damaged at line 2, column 1": '{"format": 1,\nrounds: []}',
    "several matches go in a .jsonl file": text_of() + "\n" + text_of(),
    "nested too deeply|a record is a JSON object": "[" * 100_000 + "]" * 100_000,
    "nested too deeply|cut short": '{"format": 1, "rounds": ' + "[" * 100_000,
    "number too long": '{"format": ' + "1" * 100_000 + "}",
    "a record is a JSON object": "[]",
    "starts with '{', not with '```json'": f"```json\n{text_of()}\n```",
    "a record is text": RECORD,
    '"format" is missing': "{}",
    "format 2 is from a newer release": text_of(format=2, rounds=None),
    '"format" must be 1, not True': text_of(format=True),
    "'rounds' is given twice": '{"format": 1, "rounds": [], "rounds": []}',
    '"rounds" must be a list': text_of(rounds={}),
    '"rules" must be an object': text_of(rules="partners"),
    "'Rules' is not read": '{"format": 1, "Rules": {"target": 150}, "rounds": []}',
    "'target' is not read": '{"format": 1, "target": 150, "rounds": []}',
    "rules: there is no rule 'draw'": text_of(rules={"draw": True}),
    "rules: target must be a whole number .* not nan": text_of(rules={"target": float("nan")}),
    "names: 2 players need 2 names": text_of(names=["Ana"]),
    "round 2: a round is an object": text_of(rounds=[ROUND, 7]),
    'round 1: the field "moves" is missing': text_of(rounds=[{"hands": ROUND["hands"]}]),
    'round 2: the field "moves" must be a list': second_round(moves="6-6"),
    "round 2: 6-6 is in two hands": second_round(hands=[["6-6", "6-1"], ["6-6", "3-2"]]),
    "round 2: the round before is not finished": text_of(rounds=[{**ROUND, "moves": []}, ROUND]),
    "round 2: the match is over": text_of(rules={"hand_size": 2, "target": 5}, rounds=[ROUND, ROUND]),
    r"round 2, move 2 \('3-2' by Ben\): 3-2 fits no open end": second_round(moves=["6-6", "3-2"]),
    r"round 2, move 2 \('pass' by Ben\): 6-4 fits": second_round(moves=["6-6", "pass"]),
    "round 2, move 1 .* written as text": second_round(moves=[66]),
    "round 2, move 2 .* there is no end -1": second_round(end_ids=[None, -1]),
    "round 2, move 4 .* the round is over": second_round(moves=ROUND["moves"] + ["pass"] * 100_000),
    "rounds: there are 10,001, and the limit is 10,000": text_of(rounds=[0] * (MAX_ROUNDS + 1)),
}


@pytest.mark.parametrize("message", DAMAGED)
def test_damage_is_refused_in_one_short_line_that_names_the_place(message):
    with pytest.raises(bd.RecordError, match=message) as refusal:
        bd.loads(DAMAGED[message])
    assert len(str(refusal.value)) < 200


def test_a_record_cut_anywhere_is_refused():
    data = text_of().encode()
    for length in range(len(data)):
        with pytest.raises(bd.RecordError, match=r"cut short|empty|damaged"):
            bd.loads(data[:length])


def with_one_value_replaced(value, other):
    yield other
    if isinstance(value, dict):
        for key in value:
            yield from ({**value, key: new} for new in with_one_value_replaced(value[key], other))
    elif isinstance(value, list):
        for at, item in enumerate(value):
            yield from ([*value[:at], new, *value[at + 1 :]] for new in with_one_value_replaced(item, other))


@pytest.mark.parametrize("wrong", [1.5, -7, [[[]]], {"a": 1}, "\x1b"])
def test_a_wrong_type_anywhere_is_refused(wrong):
    whole = match_to_dict(bd.loads(text_of(rounds=[{**ROUND, "end_ids": [None, 0, 1]}])))
    for record in with_one_value_replaced(whole, wrong):
        with pytest.raises(bd.RecordError) as refusal:
            bd.loads(json.dumps(record))
        assert str(refusal.value).isprintable()


def test_the_size_limit_counts_bytes_and_comes_before_parsing(monkeypatch):
    assert bd.loads(text_of().encode().ljust(MAX_FILE_BYTES)).scores == (5, 0)
    monkeypatch.delattr(records, "_parse_json")
    for text in (b" " * (MAX_FILE_BYTES + 1), "é" * (MAX_FILE_BYTES // 2 + 1)):
        with pytest.raises(bd.RecordError, match="limit of 10 MB"):
            bd.loads(text)


@pytest.mark.slow
def test_the_longest_match_is_written_and_read_but_goes_no_further():
    match = bd.loads(text_of(rounds=[TIED_ROUND] * MAX_ROUNDS))
    assert json.loads(bd.dumps(match))["rounds"] == [TIED_ROUND] * MAX_ROUNDS
    with pytest.raises(bd.DealError, match="at most 10,000 rounds"):
        match.deal()


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, it) for name in ("match.json", "matches.JSONL") for it in ("utf-8", "utf-8-sig")),
        *(("match.json", it) for it in ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")),
    ],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, name, newline, encoding):
    one = name == "match.json"
    text = json.dumps(RECORD, indent=2, ensure_ascii=False) if one else f"{text_of()}\n\n{text_of()}\n"
    (tmp_path / name).write_text(text, encoding=encoding, newline=newline)
    assert list(read_records(tmp_path / name)) == [bd.loads(text_of())] * (1 if one else 2)


def test_a_jsonl_file_is_streamed_and_names_its_bad_line(tmp_path):
    path = tmp_path / "matches.jsonl"
    path.write_text(f"{text_of()}\n\n{second_round(moves=['6-1'])}\n", encoding="utf-8")
    matches = read_records(path)
    assert next(matches).scores == (5, 0)
    with pytest.raises(bd.RecordError, match=r"matches\.jsonl, line 3: round 2, move 1"):
        next(matches)


@pytest.mark.parametrize(
    ("text", "message"), [("\n", "holds no record"), (json.dumps(RECORD, indent=2), "one record a line")]
)
def test_a_jsonl_file_without_a_record_on_a_line(tmp_path, text, message):
    (tmp_path / "a.jsonl").write_text(text)
    with pytest.raises(bd.RecordError, match=message):
        list(read_records(tmp_path / "a.jsonl"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "words"),
    [
        (second_round()[:-30], "cut short"),
        (second_round(moves={}), 'round 2: the field "moves"'),
        (second_round(moves=["6-6", "3-2"]), "round 2, move 2"),
        ("[" * 100_000, "JSON"),
        (" " * (MAX_FILE_BYTES + 1), "limit of 10 MB"),
    ],
    ids=["cut", "type", "move", "nested", "large"],
)
def test_the_command_exits_with_2_and_one_line_for_a_damaged_record(tmp_path, text, words):
    (tmp_path / "match.json").write_text(text, encoding="utf-8")
    result = run_command("replay", "match.json", "--json", cwd=tmp_path)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert "match.json" in result.stderr and words in result.stderr


def test_only_a_match_has_a_record():
    with pytest.raises(bd.RecordError, match="made from a Match, not Round"):
        bd.dumps(bd.Round.deal(bd.Rules(), 1))
