"""A bot's place on the ladder, and where it loses, as text and as JSON."""

from typing import Any

from ..arena import Losses, Placing
from ..arena.wording import TITLES, figure, span
from ..coach.terms import Unit
from ..core.phrases import counted, listed
from .arena_report import duel_to_dict, print_table
from .output import print_json
from .pasting import command_line


def print_placing(placing: Placing, as_json: bool) -> None:
    if as_json:
        print_json(_to_dict(placing))
        return
    first = placing.duels[0]
    print(f"{first.names[0]} on the ladder, from each side, seed {placing.seed}")
    rows = [
        (it.names[1], f"{it.count:,}", figure(it.unit, it.mean), span(it.unit, it.ci95))
        for it in placing.duels
    ]
    print_table(("Against", first.unit.title(), TITLES[first.unit], "95% interval"), rows, words_at=0)
    close = [it.names[1] for it in placing.duels if it.names[1] not in (*placing.beats, *placing.loses_to)]
    for verb, names in (
        ("beats", placing.beats),
        ("needs a longer run to be told from", close),
        ("loses to", placing.loses_to),
    ):
        if names:
            print(f"It {verb} {listed(names)}.")
    if placing.losses is not None:
        _print_losses(placing.losses)


def _print_losses(losses: Losses) -> None:
    deals = counted(losses.deals, "deal")
    print(f"\nWhere it loses to expert, by the coach's grades in {deals} from each side:")
    rows = [
        (
            it.stage.title(),
            " to ".join(map(str, dict.fromkeys((it.most_tiles, it.fewest_tiles)))),
            f"{it.decisions:,}",
            f"{it.mistakes:,}",
            _loss(losses.unit, it.loss_per_round),
        )
        for it in losses.stages
    ]
    lost = "Points lost a round" if losses.unit == "points" else "Chance lost a round"
    print_table(("Stage", "Tiles held", "Choices", "Mistakes", lost), rows, words_at=0)
    print("\nIts costliest positions:" if losses.costliest else "\nThe coach found no clear mistake.")
    for number, it in enumerate(losses.costliest, start=1):
        cost = (
            f"{_loss(losses.unit, it.loss)} {'points' if losses.unit == 'points' else 'of its chance to win'}"
        )
        print(f"{number}. It played {it.played}, and {it.best} was better by {cost}.")
        print(f"   {command_line('analyse', it.position)}")


def _loss(unit: Unit, value: float) -> str:
    return f"{value:.2f}" if unit == "points" else f"{value:.1%}"


def _to_dict(placing: Placing) -> dict[str, Any]:
    losses = placing.losses
    return {
        "bot": placing.duels[0].names[0],
        "duels": [{"bots": list(it.names), **duel_to_dict([it], False)} for it in placing.duels],
        "seed": placing.seed,
        "beats": placing.beats,
        "loses_to": placing.loses_to,
        "losses": losses
        and {
            "deals": losses.deals,
            "unit": losses.unit,
            "stages": [it._asdict() for it in losses.stages],
            "costliest": [
                it._asdict() | {"played": str(it.played), "best": str(it.best)} for it in losses.costliest
            ],
        },
    }
