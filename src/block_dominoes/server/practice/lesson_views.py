"""A lesson's table as JSON, and the steps of the guided round. Nothing here loads the engine."""

from collections.abc import Callable, Collection, Sequence

from ...coach.practice import guided_round
from ...core.explaining import explain_outcome
from ...core.language import t
from ...core.moves import PASS, Move
from ...core.rounds import Round
from ...core.scoring import outcome_to_dict
from ...drawing.export import layout_to_dict, spots_to_list
from ...drawing.layouts import lay_out
from ..tables.views import Json, history_to_list


def scene(
    round: Round,
    seat: int,
    names: Sequence[str],
    right: Collection[str],
    play: Callable[[Move, int | None], Round],
    *,
    face_up: bool = False,
) -> Json:
    """The `table` as this seat sees it, and the `sequels` that `play` gives for the `right` moves."""

    def table(round: Round, moves: Sequence[Move] = ()) -> Json:
        view, rules, outcome = round.view(seat), round.rules, round.outcome
        layout = lay_out(rules, view.history)
        return {
            "seat": seat,
            "hand": list(map(str, view.hand)),
            "hand_sizes": view.hand_sizes,
            "history": history_to_list(view.history),
            "layout": layout_to_dict(layout),
            "spots": spots_to_list(layout, moves),
            "names": names,
            "partner": next((it for it in rules.sides[rules.side_of(seat)] if it != seat), None),
            "hands": [list(map(str, hand)) for hand in round.hands] if face_up or outcome else None,
            "outcome": outcome_to_dict(outcome),
            "explanation": explain_outcome(rules, names, outcome) if outcome else [],
        }

    legal = round.view(seat).legal_moves
    is_a_move = any(str(move) in right for move in legal)
    now = table(round, legal if is_a_move else ())
    ways = [(str(PASS), None), *((spot["move"], spot["end"]) for spot in now["spots"])]
    sequels = [
        {"move": move, "end": end, "table": table(play(Move.parse(move), end))}
        for move, end in ways
        if move in right
    ]
    return {"table": now, "sequels": sequels}


def guided_step(step: int, end_ids: Sequence[int]) -> Json:
    round, cue = guided_round.round_at(step, end_ids), guided_round.CUES[step]
    playable = {move.tile for move in round.legal_moves}
    said = {
        **{
            str(tile): t("{tile} cannot be played now.", tile=tile)
            for tile in round.hands[0]
            if tile not in playable
        },
        **{
            str(move): t("{tile} fits too, but save it for your next turn.", tile=move.tile)
            for move in round.legal_moves
        },
        cue.move: t(cue.praise),
    }
    return {
        "title": t(guided_round.TITLE),
        "moral": t(guided_round.MORAL),
        "next_lesson": None,
        "steps": len(guided_round.CUES),
        "seed": None,
        "teaching": t(cue.teaching),
        "prompt": t(cue.prompt),
        "options": [],
        "aided": True,
        "spotlight": None,
        "answers": [
            {"answer": answer, "right": answer == cue.move, "says": says, "coach": None}
            for answer, says in said.items()
        ],
        **scene(round, 0, guided_round.NAMES, [cue.move], lambda _, end: cue.played(round, end)),
    }
