"""The analysis board's answers that need the engine. Importing this loads it."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from ...bots.fitting_deals import deal_to_fit
from ...coach.export import explained_to_dict, study_to_dict, units_to_dict
from ...coach.seat_reviews import explained_grades
from ...coach.studies import study
from ...core.errors import IllegalMove
from ...core.language import t
from ...core.matches import match_of_rounds
from ...core.names import stored_name
from ...core.position_text import view_from_text
from ...tables import new_tables
from ...tables.table import HUMAN, Table
from ..jobs import stop_if_abandoned
from ..tables.views import Json
from .views import names_of


def analysis(text: str, names: Sequence[str] | None, effort: int) -> Json:
    view = view_from_text(text, names=names)
    found = study(view, names_of(view, names), effort, stop_if_abandoned)
    return {**units_to_dict(view.rules), **study_to_dict(found)}


def review(text: str, names: Sequence[str] | None) -> Json:
    view = view_from_text(text, names=names)
    graded = explained_grades(view, names_of(view, names), between=stop_if_abandoned)
    return {**units_to_dict(view.rules), "grades": list(map(explained_to_dict, graded))}


def practice_table(text: str, bot: str, seed: int | None, is_owner: bool) -> Table:
    """The position's round alone, with the unknown tiles dealt to fit. Its person has no token yet."""
    view = view_from_text(text)
    if view.to_play is None:
        raise IllegalMove(t("the round is over: go back a turn or more to play it out"))
    rules, hands = view.rules, deal_to_fit(view, Random(seed))
    round = new_tables.lone_round(rules, hands, view.leader, view.carry, view.round_bonus)
    match = match_of_rounds(rules, map(stored_name, names_of(view, None)), [round])
    for turn in view.history:
        match = match.play(turn.move)
    players = [HUMAN if seat == view.seat else bot for seat in range(rules.players)]
    table = new_tables.from_match(match, players, owned=is_owner)
    return replace(table, kind="swap", practice=True, seed=seed)
