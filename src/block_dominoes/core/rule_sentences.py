"""What a house rule says of itself, where that depends on other rules or on a count.

Each function takes a `Rules`, whose module imports this one.
"""

from typing import Any

from .language import t, tn
from .phrases import listed
from .tiles import tile_set


def boneyard_size(rules: Any) -> int:
    return len(tile_set(rules.top)) - int(rules.players * rules.hand_size)


def deal(rules: Any) -> str:
    spare = boneyard_size(rules)
    if rules.teams:
        dealt = tn(
            "Two pairs of partners, {count} tile each, from the double-{top} set.",
            "Two pairs of partners, {count} tiles each, from the double-{top} set.",
            rules.hand_size,
            top=rules.top,
        )
    else:
        dealt = tn(
            "{players} players, {count} tile each, from the double-{top} set.",
            "{players} players, {count} tiles each, from the double-{top} set.",
            rules.hand_size,
            players=rules.players,
            top=rules.top,
        )
    rest = tn(
        "The boneyard of {count} tile is never drawn.", "The boneyard of {count} tiles is never drawn.", spare
    )
    return " ".join([dealt, rest if spare else t("There is no boneyard.")])


def without_a_double(rules: Any) -> str:
    if rules.agreed_tile is None:
        return t("With no double dealt, the heaviest tile does.")
    return t("With no double dealt, {tile} does, or else the heaviest tile.", tile=rules.agreed_tile)


def match_end(rules: Any) -> str:
    if rules.scoring == "subtract":
        return t(
            "The match ends when a score falls to −{target}. The highest score wins.", target=rules.target
        )
    return tn("The first to {count} point wins.", "The first to {count} points wins.", rules.target)


def love(rules: Any) -> str:
    if rules.opening in ("highest_double", "rotate"):
        return t("Whenever every side has scored, all scores go back to 0.")
    return t("Whenever every side has scored, all scores go back to 0, and the highest double opens again.")


def round_bonuses(rules: Any) -> str:
    bonuses = rules.round_bonuses
    if len(bonuses) > 1:
        return t(
            "Premios: the winners of the first {rounds} rounds get {bonuses} more.",
            rounds=len(bonuses),
            bonuses=listed(bonuses),
        )
    return t("Premio: the winner of the first round gets {bonus} more.", bonus=bonuses[0]) if bonuses else ""


def false_pass(rules: Any) -> str:
    return tn(
        "A pass with a tile that fits stands, is announced, and costs {count} point.",
        "A pass with a tile that fits stands, is announced, and costs {count} points.",
        rules.penalty,
    )


def why_no_more_tiles(rules: Any) -> str:
    size = len(tile_set(rules.top))
    return t("{players} players share a set of {size} tiles", players=rules.players, size=size)
