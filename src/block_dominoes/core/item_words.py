"""What each kind of score item is called, and the sentences that tell of it and of a round's end."""

from .language import mark
from .score_items import ItemKind

LABELS: dict[ItemKind, str] = {
    "award": mark("Award"),
    "loss": mark("Pips left"),
    "penalty": mark("Penalty"),
    "both_ends": mark("Capicúa"),
    "double_blank": mark("Chuchazo"),
    "opening_pass": mark("Pase de salida"),
    "all_pass": mark("Pase corrido"),
    "round_bonus": mark("Premio"),
    "carry": mark("Carry"),
    "reset": mark("Back to 0"),
    "written": mark("Points as written"),
    "agreed": mark("Bonus"),
}

ON_A_SHEET: dict[ItemKind, str] = {
    "penalty": mark("penalty: {name} {points}"),
    "both_ends": mark("capicúa: {name} {points}"),
    "double_blank": mark("chuchazo: {name} {points}"),
    "opening_pass": mark("pase de salida: {name} {points}"),
    "all_pass": mark("pase corrido: {name} {points}"),
    "round_bonus": mark("premio: {name} {points}"),
    "carry": mark("carry: {name} {points}"),
    "reset": mark("all scores back to 0"),
    "agreed": mark("bonus: {name} {points}"),
}

Sentences = tuple[str, str, str, str]
"""One thing, said of "you", of `{name}`, of `{pair}`, and of a `{side}` whose name no verb can agree with."""

GAINS: dict[ItemKind, Sentences] = {
    "award": (
        mark("You score {points} for the round."),
        mark("{name} scores {points} for the round."),
        mark("{pair} score {points} for the round."),
        mark("{side}: {change} for the round."),
    ),
    "both_ends": (
        mark("¡Capicúa! You score {points} for going out on both ends."),
        mark("¡Capicúa! {name} scores {points} for going out on both ends."),
        mark("¡Capicúa! {pair} score {points} for going out on both ends."),
        mark("¡Capicúa! {side}: {change} for going out on both ends."),
    ),
    "double_blank": (
        mark("¡Chuchazo! You score {points} for going out with 0-0."),
        mark("¡Chuchazo! {name} scores {points} for going out with 0-0."),
        mark("¡Chuchazo! {pair} score {points} for going out with 0-0."),
        mark("¡Chuchazo! {side}: {change} for going out with 0-0."),
    ),
    "opening_pass": (
        mark("¡Pase de salida! You score {points} for the pass on the opening tile."),
        mark("¡Pase de salida! {name} scores {points} for the pass on the opening tile."),
        mark("¡Pase de salida! {pair} score {points} for the pass on the opening tile."),
        mark("¡Pase de salida! {side}: {change} for the pass on the opening tile."),
    ),
    "all_pass": (
        mark("¡Pase corrido! You score {points} for making everyone else pass."),
        mark("¡Pase corrido! {name} scores {points} for making everyone else pass."),
        mark("¡Pase corrido! {pair} score {points} for making everyone else pass."),
        mark("¡Pase corrido! {side}: {change} for making everyone else pass."),
    ),
    "round_bonus": (
        mark("Premio: You score {points} for winning this round."),
        mark("Premio: {name} scores {points} for winning this round."),
        mark("Premio: {pair} score {points} for winning this round."),
        mark("{side}: {change} as the premio for winning this round."),
    ),
    "carry": (
        mark("You score {points} more, carried over from the tie."),
        mark("{name} scores {points} more, carried over from the tie."),
        mark("{pair} score {points} more, carried over from the tie."),
        mark("{side}: {change} carried over from the tie."),
    ),
    "written": (
        mark("You score {points}, as written."),
        mark("{name} scores {points}, as written."),
        mark("{pair} score {points}, as written."),
        mark("{side}: {change}, as written."),
    ),
    "agreed": (
        mark("You score {points} as a bonus."),
        mark("{name} scores {points} as a bonus."),
        mark("{pair} score {points} as a bonus."),
        mark("{side}: {change} as a bonus."),
    ),
}
LOSSES: dict[ItemKind, Sentences] = {
    "loss": (
        mark("You lose {points} for the pips left."),
        mark("{name} loses {points} for the pips left."),
        mark("{pair} lose {points} for the pips left."),
        mark("{side}: {change} for the pips left."),
    ),
    "penalty": (
        mark("You lose {points} for passing falsely."),
        mark("{name} loses {points} for passing falsely."),
        mark("{pair} lose {points} for passing falsely."),
        mark("{side}: {change} for passing falsely."),
    ),
    "written": (
        mark("You lose {points}, as written."),
        mark("{name} loses {points}, as written."),
        mark("{pair} lose {points}, as written."),
        mark("{side}: {change}, as written."),
    ),
}
AWARD = (
    mark("You score {points}: {hands}."),
    mark("{name} scores {points}: {hands}."),
    mark("{pair} score {points}: {hands}."),
    mark("{side}: {change} ({hands})."),
)
AWARD_LESS_OWN = (
    mark("You score {points}: {hands}, less {own}."),
    mark("{name} scores {points}: {hands}, less {own}."),
    mark("{pair} score {points}: {hands}, less {own}."),
    mark("{side}: {change} ({hands}, less {own})."),
)

WENT_OUT = (mark("You went out."), mark("{name} went out."), "", mark("Went out: {side}."))
WON_THE_BLOCK = (
    mark("You won the block."),
    mark("{name} won the block."),
    mark("{pair} won the block."),
    mark("Winner of the block: {side}."),
)
LOWEST_HAND = (
    mark("You had the lowest hand."),
    mark("{name} had the lowest hand."),
    "",
    mark("Lowest hand: {side}."),
)
FEWEST_PIPS = (
    mark("You had the fewest pips."),
    mark("{name} had the fewest pips."),
    mark("{pair} had the fewest pips."),
    mark("Fewest pips: {side}."),
)
LAID_THE_LAST_TILE = (
    mark("You laid the last tile, and had {pips} against {theirs}."),
    mark("{name} laid the last tile, and had {pips} against {theirs}."),
    "",
    mark("Last tile: {side}, with {pips} against {theirs}."),
)
