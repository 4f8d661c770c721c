"""Records: a match as JSON. Reading replays every move, so a score is computed and never trusted."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from .checks import is_whole
from .errors import DominoesError, RecordError, placed, quoted
from .files import check_size, decode, read_lines, read_text
from .language import ENGLISH, current_language, mark, t
from .limits import MAX_ROUNDS
from .matches import Match
from .phrases import grouped
from .rounds import Round
from .rules import HOUSE_RULES, Rules, rules_from_dict, rules_to_dict

FORMAT = 1
_WRONG_KIND: dict[type, str] = {
    dict: mark('the field "{key}" must be an object, not {value}'),
    list: mark('the field "{key}" must be a list, not {value}'),
}


def dumps(match: Match) -> str:
    """The match's record, on one line."""
    if not isinstance(match, Match):
        raise RecordError(f"a record is made from a Match, not {quoted(match)}")
    return record_text(match_to_dict(match))


def record_text(record: dict[str, Any]) -> str:
    text = json.dumps(record, ensure_ascii=False)
    with errors_at(t("the record")):
        check_size(len(text.encode()))
    return text


def loads(text: str | bytes) -> Match:
    """The match in a record. Bytes may be UTF-8, UTF-16 or Windows-1252."""
    return match_from_dict(parse_record(text))


def parse_record(text: str | bytes) -> object:
    """A record's JSON values, of which nothing has been checked yet."""
    if not isinstance(text, str | bytes):
        raise RecordError(f"a record is text, not {quoted(text)}")
    with errors_at(t("the record")):
        check_size(len(text))
        if isinstance(text, bytes):
            text = decode(text)
        else:
            check_size(len(text.encode(errors="replace")))
    return _parse_json(text.removeprefix("\ufeff"))


def read_records(path: Path) -> Iterator[Match]:
    """Each match in a file: one, or for `.jsonl` one a line, read as they are needed."""
    if path.suffix.lower() != ".jsonl":
        text = read_text(path)
        with errors_at(str(path)):
            match = loads(text)
        yield match
        return
    found = False
    for number, line in enumerate(read_lines(path), start=1):
        if line.strip():
            with errors_at(f"{path}, line {number}"):
                if line.strip() in ("{", "["):
                    raise RecordError("a .jsonl file has one record a line, whole and with nothing around it")
                match = loads(line.rstrip())
            found = True
            yield match
    if not found:
        raise RecordError(f"{path}: the file holds no record")


def match_to_dict(match: Match, *, finished_only: bool = False) -> dict[str, Any]:
    """The record as JSON values. `finished_only` leaves out a round whose hands are still hidden."""
    return {
        "format": FORMAT,
        "rules": rules_to_dict(match.rules),
        "names": list(match.names),
        "rounds": [round_to_dict(round) for round in match.rounds if round.is_over or not finished_only],
    }


def round_to_dict(round: Round) -> dict[str, Any]:
    entry: dict[str, Any] = {
        "hands": [[str(tile) for tile in hand] for hand in round.dealt],
        "moves": [str(turn.move) for turn in round.history],
    }
    if round.rules.opening == "winning_side" and round.leader is not None:
        entry["leader"] = round.leader
    if any(turn.end_id is not None for turn in round.history):
        entry["end_ids"] = [turn.end_id for turn in round.history]
    return entry


def match_from_dict(record: object) -> Match:
    if not isinstance(record, dict):
        raise RecordError(t("a record is a JSON object, not {record}", record=quoted(record)))
    if "format" not in record:
        raise RecordError(t('the field "format" is missing, so this is not a record'))
    check_format(record, "format", FORMAT)
    rounds = field_of(record, "rounds", list)
    if len(rounds) > MAX_ROUNDS:
        raise RecordError(
            t(
                "rounds: there are {found}, and the limit is {limit}",
                found=grouped(len(rounds)),
                limit=grouped(MAX_ROUNDS),
            )
        )
    rules = _read_rules(record)
    with errors_at(t("names")):
        match = Match(rules, record.get("names"))
    for number, entry in enumerate(rounds, start=1):
        match = _replay_round(match, entry, number)
    return match


def _read_rules(record: dict[str, Any]) -> Rules:
    if "rules" not in record:
        # Unknown keys are let through for later releases, but these would quietly change the game.
        for key in record:
            if key.strip().casefold() in ("rules", "rule", "preset", *HOUSE_RULES):
                raise RecordError(
                    t('the field {key} is not read: rules go in the field "rules"', key=quoted(key))
                )
        return Rules()
    given = field_of(record, "rules", dict)
    with errors_at(t("rules")):
        return rules_from_dict(given)


def _replay_round(match: Match, entry: object, number: int) -> Match:
    with errors_at(t("round {round}", round=number)):
        if not isinstance(entry, dict):
            raise RecordError(
                t("a round is an object with hands and moves, not {entry}", entry=quoted(entry))
            )
        match = match.deal(hands=field_of(entry, "hands", list), leader=entry.get("leader"))
        moves = field_of(entry, "moves", list)
        end_ids = field_of(entry, "end_ids", list) if "end_ids" in entry else []
    for index, move in enumerate(moves):
        try:
            match = match.play(move, end_id=end_ids[index] if index < len(end_ids) else None)
        except DominoesError as error:
            seat = match.round.to_play
            place = mark("round {round}, move {number} ({move} by {name})")
            if seat is None:
                place = mark("round {round}, move {number} ({move})")
            where = t(place, round=number, number=index + 1, move=quoted(move), name=match.names[seat or 0])
            raise placed(RecordError, where, error) from None
    return match


def check_format(values: dict[str, Any], key: str, known: int) -> None:
    version = values[key]
    if is_whole(version) and version > known:
        raise RecordError(
            t(
                "format {version} is from a newer release (this reads {format}): upgrade block-dominoes",
                version=quoted(version),
                format=known,
            )
        )
    if not is_whole(version) or version != known:
        raise RecordError(
            t(
                'the field "{key}" must be {format}, not {version}',
                key=key,
                format=known,
                version=quoted(version),
            )
        )


def field_of(entry: dict[str, Any], key: str, kind: type) -> Any:
    if key not in entry:
        raise RecordError(t('the field "{key}" is missing', key=key))
    if not isinstance(entry[key], kind):
        raise RecordError(t(_WRONG_KIND[kind], key=key, value=quoted(entry[key])))
    return entry[key]


def _parse_json(text: str) -> object:
    if not text.strip():
        raise RecordError(t("the record is empty"))
    try:
        return json.loads(text, object_pairs_hook=_without_repeats, parse_float=_number)
    except json.JSONDecodeError as error:
        is_another = error.msg == "Extra data" and text.lstrip()[0] == text[error.pos] == "{"
        kind = "several_records" if is_another else None
        raise RecordError(_describe_damage(text, error), kind=kind) from None
    except RecursionError:
        raise RecordError(t("the JSON is nested too deeply to be a record")) from None
    except RecordError:
        raise
    except ValueError:
        raise RecordError(t("the JSON holds a number too long to belong in a record")) from None


def _describe_damage(text: str, error: json.JSONDecodeError) -> str:
    place = (
        t("line {line}, column {column}", line=error.lineno, column=error.colno)
        if "\n" in text
        else t("column {column}", column=error.colno)
    )
    if not text.lstrip().startswith("{"):
        start = text.lstrip()[:20].splitlines()[0]
        return t(
            "a record is a JSON object, which starts with {brace}, not with {start}",
            brace="'{'",
            start=quoted(start),
        )
    if error.msg == "Extra data":
        return t(
            "more follows the record at {place}: several matches go in a .jsonl file, one a line", place=place
        )
    if rounds_begun := text.count('"hands"', 0, error.pos):
        place = t("{place}, in round {round}", place=place, round=rounds_begun)
    if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated string"):
        return t("the record is cut short at {place}", place=place)
    damage = t("the JSON is damaged at {place}", place=place)
    # Python says what it expected, but only in English.
    return f"{damage}: {error.msg.removesuffix(' at').lower()}" if current_language() is ENGLISH else damage


def _number(text: str) -> float:
    """JSON has one kind of number, and some writers give 2 as 2.0."""
    value = float(text)
    return int(value) if value.is_integer() else value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for key, value in pairs:
        if key in values:
            raise RecordError(t("the field {key} is given twice", key=quoted(key)))
        values[key] = value
    return values


@contextmanager
def errors_at(place: str) -> Iterator[None]:
    """Name the place in any error from within."""
    try:
        yield
    except DominoesError as error:
        raise placed(RecordError, place, error) from None
