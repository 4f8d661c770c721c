"""What the analysis board is told of a position, and of how to enter one. None of it needs the engine."""

from collections.abc import Sequence

from ...core.checks import check_seat
from ...core.language import t
from ...core.lines import names_seen_by, names_told_to, turns_to_offer, view_after
from ...core.matches import match_of_rounds
from ...core.passing import false_pass_stands
from ...core.position_text import dump_position, position_arguments, view_from_text
from ...core.refusals import NotFound
from ...core.rounds import Round, positions, view_of
from ...core.rules import Rules, check_in_set, rules_to_dict
from ...core.rules_card import rules_card
from ...core.score_items import Scores
from ...core.seat_rounds import FALSE_PASS
from ...core.tiles import Tile
from ...core.views import View
from ...drawing.export import layout_to_dict, spots_to_list
from ...drawing.layouts import lay_out
from ...referee.judging.findings import JudgedSheet
from ...referee.writing.positions import seat_position
from ...tables.new_tables import finished_round
from ...tables.table import Table
from ..tables.views import Json, history_to_list


def seen_position(view: View) -> Json:
    layout = lay_out(view.rules, view.history)
    return {
        "seat": view.seat,
        "hand": list(map(str, view.hand)),
        "hand_sizes": view.hand_sizes,
        "history": history_to_list(view.history),
        "layout": layout_to_dict(layout),
        "spots": spots_to_list(layout, view.legal_moves),
    }


def names_of(view: View, names: Sequence[str] | None) -> tuple[str, ...]:
    return names_told_to(view.rules, view.seat, names)


def board_state(view: View, names: Sequence[str] | None) -> Json:
    offered = list(map(str, turns_to_offer(view)))
    if view.to_play not in (None, view.seat) and false_pass_stands(
        view.rules, view.history, view.to_play or 0
    ):
        offered.append(FALSE_PASS)
    return {
        **seen_position(view),
        "position": dump_position(view),
        "rules": rules_to_dict(view.rules),
        "card": rules_card(view.rules),
        "names": names_of(view, names),
        "scores": view.scores,
        "to_play": view.to_play,
        "offered": offered,
    }


def board_at(text: str, more_turns: str, count: int | None, names: Sequence[str] | None) -> Json:
    view = view_from_text(text, more_turns, names)
    return board_state(view if count is None else view_after(view, count), names)


def entry_form(rules: Rules, seat: int) -> Json:
    """What there is to ask about a position under these rules."""
    return {
        "rules": rules_to_dict(rules),
        "names": names_seen_by(rules, check_seat(seat, rules.players)),
        "sides": rules.sides,
        "has_free_leads": rules.opening != "highest_double",
        "has_carry": rules.block_tie == "carry",
        "has_round_bonuses": bool(rules.round_bonuses),
    }


def draft(text: str) -> Json:
    """The parts of a position's text, which need not make a possible position, or a whole one."""
    given = position_arguments(text)
    rules, first = given["rules"], given.get("opener", given.get("leader"))
    return {
        "rules": rules_to_dict(rules),
        "seat": check_seat(given["seat"], rules.players),
        "hand": list(dict.fromkeys(str(check_in_set(rules, Tile.parse(it))) for it in given["dealt"])),
        "first": None if first is None else check_seat(first, rules.players),
        "is_free": "leader" in given,
        "scores": given["scores"],
        "round": given["round_number"],
        "carry": given.get("carry", 0),
        "turns": ", ".join(given["moves"]),
    }


def round_positions(round: Round, scores: Scores) -> list[list[str]]:
    """By seat, then by how many turns had been taken. Only for a finished round."""
    steps, seats = positions(round), range(round.rules.players)
    return [[dump_position(view_of(step, seat, scores)) for step in steps] for seat in seats]


def table_positions(table: Table, number: int) -> Json:
    round = finished_round(table, number)
    before = match_of_rounds(table.rules, None, table.match.rounds[:number])
    return {"positions": round_positions(round, before.scores)}


def sheet_positions(report: JudgedSheet, number: int) -> Json:
    if not 0 <= number < len(report.rounds):
        raise NotFound(t("the sheet has no such round"))
    return {"positions": [seat_position(report, number, seat) for seat in range(report.rules.players)]}
