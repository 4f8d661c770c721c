"""A sitting: turns, prompts and results, until the match ends or the player leaves."""

import time
from contextlib import suppress

from ...core.errors import (
    DominoesError,
    FalsePass,
    FileError,
    IllegalMove,
    NotationError,
    RecordError,
    suggestion,
)
from ...core.matches import partner_to_lead
from ...core.moves import Turn
from ...core.notation import normalise
from ...core.phrases import listed
from ...core.refusals import Conflict, Forbidden, WrongMoment
from ...tables.table import HUMAN
from . import menu, scenes
from .saving import RecordFile
from .screen import Screen
from .session import Session
from .words import WORDS, Action, Quit, find_word


class _Changed(Exception):
    """A word has changed the match, so the question that was being asked no longer stands."""


class Sitting:
    def __init__(self, screen: Screen, session: Session, record: RecordFile | None) -> None:
        self.screen = screen
        self.session = session
        self.record = record
        self._people = [seat for seat, player in enumerate(session.players) if player == HUMAN]
        self._at_keyboard: int | None = None

    def play(self) -> None:
        """Play to the end of the match. Leaving raises `Quit`, `EOFError` or `KeyboardInterrupt`."""
        self._greet()
        while True:
            try:
                self._play_round()
                scenes.show_result(self.screen, self.session.match)
                if self.session.match.is_over:
                    scenes.show_verdict(self.screen, self.session.match, "End of the match")
                if self.session.is_over:
                    self._wait_to_leave()
                    return
                self._wait_for_next_round()
                self.session.deal()
            except _Changed:
                continue
            except Conflict:
                self.session.reload()
                self.screen.say("This match moved on in another window. Here is where it stands now.")

    def keep_record(self) -> None:
        """Bring the record file up to date. The store has every move, so trouble here stops no game."""
        if self.record is None:
            return
        try:
            self.record.write(self.session.recorded)
        except (FileError, RecordError) as error:
            self.record = None
            self.screen.say(f"The record is no longer kept, but the match is stored: {error}.", "bold")

    def _greet(self) -> None:
        match = self.session.match
        if match.round_count > 1 or match.round.history:
            scores = scenes.tell_scores(match.rules, match.names, match.scores)
            self.screen.say(f"Resuming in round {match.round_count}: {scores}.", "bold")
        else:
            self.screen.say(f"Block Dominoes: {listed(match.names)}.", "bold")
        self.screen.say("Type a tile such as 6-4, or a digit from the list. Type help for more.")

    def _play_round(self) -> None:
        self.keep_record()
        while (seat := self.session.match.round.to_play) is not None:
            started = time.monotonic()
            turn = self.session.step()
            self.screen.pause(started)
            turn = turn or self._ask_for_move(seat)
            self.keep_record()
            match = self.session.match
            self.screen.say(scenes.tell_turn(match.rules, match.names, turn))
            for words in scenes.tell_bonuses(match.round, match.names, len(match.round.history) - 1):
                self.screen.say(words, "bold")
        self.screen.pause(time.monotonic())

    def _ask_for_move(self, seat: int) -> Turn:
        match = self.session.match
        view = match.view(seat)
        self._hand_over(seat)
        scenes.show_position(self.screen, match, seat)
        if (partner := partner_to_lead(match)) is not None:
            self.screen.say(f"Lead any tile, or type partner to let {match.names[partner]} lead.", "bold")
        who = "Your move" if len(self._people) == 1 else match.names[seat]
        situation = f"ends {' '.join(map(str, view.ends))}" if view.ends else "you open"
        only = str(view.legal_moves[0]) if len(view.legal_moves) == 1 else ""
        situation += f"; Enter plays {only}" if only else ""
        while True:
            typed = self._ask(f"{who} ({situation})> ", seat) or only
            if not typed:
                scenes.show_moves(self.screen, view)
                continue
            try:
                return self.session.play(menu.read_choice(typed, view))
            except (IllegalMove, NotationError) as error:
                self.screen.say(_complaint(typed, error), "red")

    def _wait_for_next_round(self) -> None:
        if self.screen.is_interactive:
            self._ask("Press Enter for the next round> ", self._people[0] if self._people else 0)
        self.screen.say()

    def _wait_to_leave(self) -> None:
        """The last round can be reviewed like any other. The match is over, however the player leaves."""
        if self.screen.is_interactive and self._people:
            with suppress(Quit, EOFError):
                self._ask("Type review, or press Enter to leave> ", self._people[0])

    def _hand_over(self, seat: int) -> None:
        """Where people share the keyboard, take one's hand off the screen before showing the next."""
        if len(self._people) > 1 and seat != self._at_keyboard and self.screen.is_interactive:
            self.screen.console.clear()
            self._ask(f"{self.session.match.names[seat]}, press Enter to see your hand> ", seat)
        self._at_keyboard = seat

    def _ask(self, prompt: str, seat: int) -> str:
        """The next typed line that is not one of the words, which are dealt with here."""
        while word := find_word(typed := self.screen.ask(prompt)):
            if isinstance(word, Action):
                self._act(word)
            else:
                word.run(self.screen, self.session.match, seat)
        return typed

    def _act(self, action: Action) -> None:
        try:
            told = action.run(self.session)
        except Conflict:
            raise
        except (Forbidden, IllegalMove, WrongMoment) as error:
            self.screen.say(_complaint(action.name, error), "red")
        else:
            self.screen.say(told, "bold")
            raise _Changed


def _complaint(typed: str, error: DominoesError) -> str:
    if isinstance(error, FalsePass):
        return f"The pass does not stand: {error}."
    message = str(error)
    near = (
        suggestion(normalise(typed), [word.name for word in WORDS])
        if isinstance(error, NotationError)
        else ""
    )
    return f"{message[0].upper()}{message[1:]}{near}."
