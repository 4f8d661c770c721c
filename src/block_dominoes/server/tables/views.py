"""What a seat is told, built from what it may know: nothing is made whole and then cut down.

`public_state` is for every seat. Of an unfinished round it takes the history and the hands' sizes, and
nothing else. `worded_state` and `standing_state` add what differs between languages, and `private_state` one
seat's `View`.
"""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any, NamedTuple

from ...core.explaining import arithmetic, call_out, explain_outcome, extra_items, side_names
from ...core.item_words import LABELS
from ...core.language import Language, current_language, mark, t
from ...core.moves import PASS, History
from ...core.names import said_of
from ...core.passing import false_pass_stands
from ...core.phrases import MINUS, listed
from ...core.rounds import Round, stakes_of
from ...core.rules import Rules, rules_to_dict
from ...core.rules_card import rules_card
from ...core.score_items import Items, ScoreItem, Scores, items_in_play
from ...core.scoring import Outcome, outcome_to_dict
from ...core.stakes import NO_STAKES
from ...core.tiles import Tile
from ...drawing.export import layout_to_dict, spots_to_list
from ...drawing.layouts import Layout, lay_out
from ...progress.levels import level_of, shown_player
from ...tables import new_tables, turns
from ...tables.records import has_record
from ...tables.table import Table

Json = dict[str, Any]

SHEET_ROWS = 10


class Presence(NamedTuple):
    """The connected seats. One that is `returning` has only a token that waits for the next round."""

    playing: Collection[int]
    returning: Collection[int]


def public_state(table: Table, layout: Layout) -> Json:
    match, round, rules = table.match, table.round, table.rules
    stakes = stakes_of(round) if round else NO_STAKES
    return {
        "id": table.id,
        "version": table.version,
        "phase": table.phase,
        "round": None if round is None else match.round_count - 1,
        "ends": round.ends if round else (),
        "history": history_to_list(round.history if round else ()),
        "to_play": round.to_play if round else None,
        "hand_sizes": [len(hand) for hand in round.hands] if round else [0] * rules.players,
        "boneyard_size": len(rules.tiles) - rules.players * rules.hand_size,
        "layout": layout_to_dict(layout),
        "scores": match.scores,
        "outcome": outcome_to_dict(round.outcome if round else None),
        "carry": stakes.carry,
        "round_bonus": stakes.bonus,
        "winner": match.winner if table.kind == "match" else None,
        "host": table.host,
        "lobby": table.lobby,
        "kind": table.kind,
        "parent": table.parent,
        "rematch": table.rematch,
        "practice": table.practice,
        "has_record": has_record(table),
        "aids": table.aids_allowed,
    }


def worded_state(table: Table, presence: Presence) -> Json:
    round = table.round
    return {
        "items": items_to_list(_items(round) if round else ()),
        "result": {**_result(table, round), "verdict": _verdict(table)} if round and round.is_over else None,
        "names": table.shown_names,
        "seats": seats_to_list(table, presence),
        "notices": [{**vars(notice), "text": str(notice)} for notice in table.notices],
    }


def standing_state(table: Table) -> Json:
    """The words that change only when a round ends or is taken back."""
    return {"sheet": sheet_rows(table, SHEET_ROWS), **described(table.rules)}


def private_state(table: Table, layout: Layout, seat: int, *, waiting: bool) -> Json:
    """A `waiting` token, from a rejoin link, sees no hand until the next round."""
    view = None if waiting or table.round is None else table.match.view(seat)
    moves = view.legal_moves if view and not table.seats[seat].stand_in else ()
    could_lay = bool(moves) and moves != (PASS,)
    return {
        "seat": seat,
        "hand": _texts(view.hand if view else ()),
        "legal_moves": [str(move) for move in moves],
        "spots": spots_to_list(layout, moves),
        "can_pass_falsely": bool(view and could_lay and false_pass_stands(view.rules, view.history, seat)),
        "can_take_back": not waiting and turns.can_take_back(table, seat),
        "can_hand_over": not waiting and turns.can_hand_over(table, seat),
        "waiting": waiting,
    }


def described(rules: Rules) -> Json:
    return _described(rules, current_language())


@lru_cache(maxsize=512)
def _described(rules: Rules, _: Language) -> Json:
    return {"rules": rules_to_dict(rules), "card": rules_card(rules)}


def seats_to_list(table: Table, presence: Presence) -> list[Json]:
    return [
        {
            "name": shown_player(seat.name, seat.bot),
            "bot": seat.bot,
            "level": level_of(seat.bot),
            "taken": seat.taken,
            "connected": index in presence.playing or index in presence.returning,
            "returning": index in presence.returning,
            "has_rejoin_link": seat.rejoin is not None,
            "moving": any(grant.from_round is not None for grant in seat.grants),
            "moved": seat.held_by is not None,
            "former_host": seat.former_host,
            "ready": seat.ready,
            "stand_in": seat.stand_in,
            "aids": seat.aids,
        }
        for index, seat in enumerate(table.seats)
    ]


def history_to_list(history: History) -> list[Json]:
    return [
        {"seat": turn.seat, "move": str(turn.move), "ends": turn.ends, "false_pass": turn.false_pass}
        for turn in history
    ]


def sheet_rows(table: Table, most: int) -> list[Json]:
    """The latest finished rounds. Scores are worked backwards, so the earlier rounds cost nothing."""
    rounds, scores, rows = table.finished_rounds, table.match.scores, []
    for number in reversed(range(max(len(rounds) - most, 0), len(rounds))):
        if outcome := rounds[number].outcome:
            rows.append({"round": number, **_sheet_row(table, outcome), "scores": scores})
            scores = _before(scores, outcome.changes)
    return rows[::-1]


def round_replay(table: Table, number: int) -> Json:
    """A finished round with every tile face up, to look through move by move."""
    round = new_tables.finished_round(table, number)
    row = sheet_rows(table, table.finished_count - number)[0]
    return {
        "round": number,
        "rounds": table.finished_count,
        "names": table.shown_names,
        **described(table.rules),
        "dealt": [_texts(hand) for hand in round.dealt],
        "history": history_to_list(round.history),
        "layout": layout_to_dict(lay_out(table.rules, round.history)),
        "outcome": outcome_to_dict(round.outcome),
        **_result(table, round),
        "scores_before": _before(row["scores"], row["changes"]),
        "scores": row["scores"],
    }


def items_to_list(items: Iterable[ScoreItem]) -> list[Json]:
    return [{**asdict(item), "label": t(LABELS[item.kind]), "call": call_out(item)} for item in items]


def _sheet_row(table: Table, outcome: Outcome) -> Json:
    return {
        **(outcome_to_dict(outcome) or {}),
        "arithmetic": arithmetic(table.rules, table.shown_names, outcome),
        "extras": items_to_list(extra_items(outcome.items)),
    }


def _result(table: Table, round: Round) -> Json:
    if round.outcome is None:
        raise ValueError("the hands of an unfinished round are hidden")
    return {
        "hands": [_texts(hand) for hand in round.hands],
        "boneyard": _texts(round.boneyard),
        "explanation": explain_outcome(table.rules, table.shown_names, round.outcome),
    }


def _items(round: Round) -> Items:
    """A finished round's items, or what an unfinished one has earned and cost so far."""
    return items_in_play(round.rules, round.history) if round.outcome is None else round.outcome.items


def _verdict(table: Table) -> str | None:
    match = table.match
    if match.winner is None or table.kind != "match":
        return None
    ranked = sorted((match.scores[seats[0]] for seats in match.rules.sides), reverse=True)
    best, *others = (str(score).replace("-", MINUS) for score in ranked)
    return said_of(
        side_names(match.rules, table.shown_names, match.winner),
        mark("You won the match, {best} to {others}."),
        mark("{name} won the match, {best} to {others}."),
        mark("{pair} won the match, {best} to {others}."),
        best=best,
        others=listed(others),
    )


def _before(scores: Sequence[int], changes: Sequence[int]) -> Scores:
    return tuple(score - change for score, change in zip(scores, changes, strict=True))


def _texts(tiles: Iterable[Tile]) -> list[str]:
    return [str(tile) for tile in tiles]
