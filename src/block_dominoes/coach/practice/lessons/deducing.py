"""Questions on the tiles that cannot be seen. What is right follows exactly from the learner's view."""

from random import Random

from ....core.evidence import known_boneyard, passed_numbers, unseen_tiles
from ....core.language import t
from ....core.moves import laid_tiles
from ....core.placement import fitting
from ....core.rounds import Round
from ....core.tiles import Tile
from ....core.views import View
from ...inference import Inference, double_moves
from ...wording import percent, suits
from .tasks import Answer, Task, question, view_on_turn

_OTHER_OPTIONS = 3
_PLAIN_GAP = 0.1  # between two chances of a pass


def count_a_number(round: Round, rng: Random) -> Task | None:
    view = view_on_turn(round, least_turns=6)
    if not view:
        return None
    number = rng.choice(view.ends)
    down, held, unseen = (
        len(fitting(tiles, [number])) for tiles in (laid_tiles(view.history), view.hand, unseen_tiles(view))
    )
    if not held or unseen > 4:
        return None
    wrong = t(
        "Count the tiles with a {number} on the table and in your hand, and take them from 7.", number=number
    )
    if Tile(number, number) not in unseen_tiles(view):
        wrong += " " + t("The double counts once.")
    answers = {str(count): Answer(False, wrong) for count in range(5)}
    right = t(
        "Of the 7, you see {down} on the table and {held} in your hand: 7 − {down} − {held} = {unseen}.",
        down=down,
        held=held,
        unseen=unseen,
    )
    answers[str(unseen)] = Answer(True, right)
    prompt = t("How many tiles with a {number} are still unseen?", number=number)
    return question(round, view.seat, prompt, answers, spotlight=number)


def read_the_opening(round: Round, rng: Random) -> Task | None:
    view = view_on_turn(round, least_turns=2)
    opened = view.history[0].move.tile if view else None
    if not view or not opened or not opened.is_double or len(view.history) > 4:
        return None
    if not (higher := known_boneyard(view)):
        return None
    tile = rng.choice(higher)
    right = t("Anyone with {tile} would have had to open with it. So it was not dealt.", tile=tile)
    prompt = t("{tile} opened. Which of these tiles cannot be in Ben’s hand?", tile=opened)
    return _cannot_hold(
        round, view, rng, tile, prompt, right, t("The highest double that was dealt had to open.")
    )


def read_a_pass(round: Round, rng: Random) -> Task | None:
    view = view_on_turn(round, least_turns=4)
    passed = passed_numbers(view.history, 1 - view.seat) if view else frozenset()
    if not view or not 0 < len(passed) <= 2:
        return None
    if not (ruled_out := [tile for tile in fitting(unseen_tiles(view), passed) if not tile.is_double]):
        return None
    tile = rng.choice(ruled_out)
    right = t(
        "Ben would have had to play {tile} instead of passing. Nobody draws, so that stays true.", tile=tile
    )
    prompt, clue = (
        t("Which of these tiles cannot be in Ben’s hand?"),
        t("His pass rules out {suits}.", suits=suits(passed)),
    )
    return _cannot_hold(round, view, rng, tile, prompt, right, clue)


def likeliest_lead(round: Round, _: Random) -> Task | None:
    """Of a hand's doubles, which are the hardest leads to match."""
    view = view_on_turn(round, least_turns=0)
    if not view or len(doubles := double_moves(view)) < 2:
        return None
    chances = {move: Inference(view).pass_chance(move) for move in doubles}
    best, second, *_others = sorted(chances, key=lambda move: -chances[move])
    if chances[best] - chances[second] < _PLAIN_GAP:
        return None
    answers = {
        str(move): Answer(
            move == best,
            t(
                "After {tile}, Ben must pass {chance} of the time. "
                "The more of a number you hold, the fewer are left for him.",
                chance=percent(chance),
                tile=move.tile,
            ),
        )
        for move, chance in chances.items()
    }
    return question(round, view.seat, t("You lead. Which double is likeliest to make Ben pass?"), answers)


def _cannot_hold(
    round: Round, view: View, rng: Random, tile: Tile, prompt: str, right: str, clue: str
) -> Task | None:
    possible = [other for other, chances in Inference(view).odds.items() if chances[1 - view.seat] > 0]
    # A double among the others keeps a double from being the answer at a glance.
    doubles = [other for other in possible if other.is_double]
    plain = [other for other in possible if not other.is_double]
    if not doubles or len(plain) < _OTHER_OPTIONS:
        return None
    options = [tile, rng.choice(doubles), *rng.sample(plain, _OTHER_OPTIONS - 1)]
    rng.shuffle(options)
    answers = {
        str(other): Answer(False, t("Ben could hold {tile}.", tile=other) + f" {clue}") for other in options
    }
    answers[str(tile)] = Answer(True, right)
    return question(round, view.seat, prompt, answers)
