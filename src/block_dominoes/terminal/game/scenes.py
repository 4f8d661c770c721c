"""What the screen shows: a turn, a position, a round's end, the score sheet."""

from collections.abc import Iterable, Sequence

from rich.text import Text

from ...core.evidence import passed_numbers
from ...core.explaining import arithmetic, call_out, explain_outcome, side_name
from ...core.item_words import LABELS
from ...core.matches import Match
from ...core.moves import Turn
from ...core.phrases import MINUS, counted, listed, signed
from ...core.rounds import Round
from ...core.rules import Rules
from ...core.score_items import Scores, items_in_play
from ...core.scoring import add_changes
from ...core.tiles import Tile, count_pips
from ...core.views import View
from . import menu
from .pictures import CHOICE_STYLE, hand_lines, layout_lines
from .screen import Screen


def tell_turn(rules: Rules, names: Sequence[str], turn: Turn) -> str:
    name = names[turn.seat]
    if turn.false_pass:
        return f"{name} passed with a tile that fits, which costs {counted(rules.penalty, 'point')}."
    if turn.move.tile is None:
        return f"{name} passed on {listed(sorted(set(turn.ends)))}."
    return f"{name} {'played' if turn.ends else 'opened with'} {turn.move}."


def tell_bonuses(round: Round, names: Sequence[str], turn: int) -> list[str]:
    """What the table calls out at this turn, such as `¡Capicúa! +25 for Ana and Cy.`"""
    items = items_in_play(round.rules, round.history) if round.outcome is None else round.outcome.items
    called = ((call_out(item), item.seat) for item in items if item.turn == turn)
    return [f"{words} for {side_name(round.rules, names, seat)}." for words, seat in called if words]


def tell_scores(rules: Rules, names: Sequence[str], scores: Scores) -> str:
    return ", ".join(f"{side_name(rules, names, seat)} ({_number(scores[seat])})" for seat, *_ in rules.sides)


def tell_target(rules: Rules) -> str:
    return f"playing to {_number(rules.target if rules.scoring == 'add' else -rules.target)}"


def tell_verdict(match: Match) -> str:
    """Who won the match, or else how it stands."""
    rules, scores = match.rules, tell_scores(match.rules, match.names, match.scores)
    if match.winner is None:
        return f"The match is unfinished: {scores}, {tell_target(rules)}."
    winner = side_name(rules, match.names, match.winner)
    return f"{winner} won the match in {counted(match.round_count, 'round')}. Final scores: {scores}."


def tiles_text(tiles: Iterable[Tile]) -> str:
    return " ".join(f"[{tile.high}|{tile.low}]" for tile in tiles)


def show_position(screen: Screen, match: Match, seat: int) -> None:
    """All that this seat may know, with what it needs most nearest to the prompt."""
    view = match.view(seat)
    screen.heading(f"Round {match.round_count}, {tell_target(view.rules)}")
    show_stakes(screen, view)
    screen.draw(layout_lines(view.rules, view.history, screen.width))
    screen.say()
    show_players(screen, view, match.names)
    screen.draw(hand_lines(view.hand, menu.marks(view.legal_moves), screen.width))
    show_moves(screen, view)


def show_stakes(screen: Screen, view: View) -> None:
    """What the match adds to this round, if anything."""
    told = ["After the tie, this round is worth 2."] if view.carry else []
    told += [f"This round's winner gets a premio of {view.round_bonus}."] if view.round_bonus else []
    if told:
        screen.say(" ".join(told), "bold")


def show_players(screen: Screen, view: View, names: Sequence[str]) -> None:
    """Partners share a score, so it has a line of its own."""
    rows = [_player_row(view, names, other) for other in range(view.rules.players)]
    if not view.rules.teams:
        screen.table(rows, "<>><")
        return
    screen.say(f"Scores: {tell_scores(view.rules, names, view.scores)}.")
    screen.table([[name, *others] for name, _, *others in rows], "<><")


def show_moves(screen: Screen, view: View) -> None:
    digits = {move: digit for digit, move in menu.numbered(view.legal_moves).items()}
    screen.flow(
        Text.assemble((f"[{digits[move]}] " if move in digits else "", CHOICE_STYLE), str(move))
        for move in view.legal_moves
    )


def show_hands(screen: Screen, names: Sequence[str], round: Round) -> None:
    """The layout with every hand turned up and, if the round has ended, its arithmetic."""
    screen.draw(layout_lines(round.rules, round.history, screen.width))
    screen.say()
    rows = [
        (name, counted(count_pips(hand), "pip"), tiles_text(hand) or "out")
        for name, hand in zip(names, round.hands, strict=True)
    ]
    if round.boneyard:
        rows.append(("Boneyard", "", tiles_text(round.boneyard)))
    screen.table(rows, "<><")
    screen.say()
    if round.outcome is not None:
        headline, *lines = explain_outcome(round.rules, names, round.outcome)
        screen.say(headline, "bold")
        for line in lines:
            screen.say(line)
    elif round.to_play is not None:
        screen.say(f"The round is unfinished, with {names[round.to_play]} to play.")


def show_score(screen: Screen, match: Match, scores: Scores, changes: Scores) -> None:
    """The scores after a round, each with what that round did to it."""
    rows = [
        (
            side_name(match.rules, match.names, seat),
            Text(_points(scores[seat]), style="bold"),
            f"({signed(changes[seat])})" if changes[seat] else "",
        )
        for seat, *_ in match.rules.sides
    ]
    screen.say()
    screen.table(rows, "<><")


def show_result(screen: Screen, match: Match) -> None:
    screen.heading(f"End of round {match.round_count}")
    show_hands(screen, match.names, match.round)
    if match.round.outcome is not None:
        show_score(screen, match, match.scores, match.round.outcome.changes)


def show_sheet(screen: Screen, match: Match) -> None:
    """The running scores, one row for each finished round."""
    seats = [seat for seat, *_ in match.rules.sides]
    names = [Text(side_name(match.rules, match.names, seat), style="bold") for seat in seats]
    for name in names:
        name.truncate(max(4, (screen.width - 30) // len(seats) - 2), overflow="crop")
    rows: list[Sequence[str | Text]] = [[Text("Round", style="bold"), *names, ""]]
    scores = (0,) * match.rules.players
    for number, round in enumerate(match.rounds, start=1):
        if round.outcome is not None:
            scores = add_changes(scores, round.outcome.changes)
            totals = [_number(scores[seat]) for seat in seats]
            rows.append([str(number), *totals, arithmetic(match.rules, match.names, round.outcome)])
    if len(rows) > 1:
        screen.table(rows, ">" * (len(seats) + 1) + "<")
    else:
        screen.say("No round has ended yet.")


def show_verdict(screen: Screen, match: Match, title: str) -> None:
    screen.heading(title)
    show_sheet(screen, match)
    screen.say()
    screen.say(tell_verdict(match), "bold")


def _player_row(view: View, names: Sequence[str], seat: int) -> list[str | Text]:
    notes = []
    if view.rules.teams and seat != view.seat and view.rules.side_of(seat) == view.rules.side_of(view.seat):
        notes.append("partner")
    last = next((turn for turn in reversed(view.history) if turn.seat == seat), None)
    if last is not None and last.move.tile is not None and seat != view.seat:
        notes.append(f"played {last.move.tile}")
    if passed := passed_numbers(view.history, seat):
        notes.append(f"passed on {listed(sorted(passed))}")
    earned = (item for item in items_in_play(view.rules, view.history) if item.seat == seat)
    notes += (f"{LABELS[item.kind].lower()} {signed(item.points)}" for item in earned)
    tiles = view.hand_sizes[seat]
    return [
        Text(names[seat], style="bold" if seat == view.seat else ""),
        _points(view.scores[seat]),
        f"{tiles} {'tile ' if tiles == 1 else 'tiles'}",
        "; ".join(notes),
    ]


def _points(score: int) -> str:
    return f"{_number(score)} {'point ' if abs(score) == 1 else 'points'}"


def _number(number: int) -> str:
    return str(number).replace("-", MINUS)
