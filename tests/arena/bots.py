"""Bots that misbehave, or that report on what they are given."""

import os
import signal
from pathlib import Path

import block_dominoes as bd

HEAVY = bd.bots.load("heavy")


class Spy:
    def __init__(self):
        self.seen = []

    def choose(self, view, rng):
        self.seen.append((view, rng.random()))
        return view.legal_moves[0]


class RaisesByChance:
    def choose(self, view, rng):
        if (draw := rng.random()) < 0.002:
            raise RuntimeError(f"drew {draw}")
        return view.legal_moves[0]


class Answers:
    """Gives this answer on its first turn with a choice."""

    def __init__(self, answer):
        self.answer = answer

    def choose(self, view, rng):
        return self.answer if len(view.legal_moves) > 1 else view.legal_moves[0]


class DiesOnce:
    """Plays as `heavy`, but its process is killed in the middle of a round, once in all."""

    def __init__(self, marker):
        self.marker, self.calls = Path(marker), 0

    def choose(self, view, rng):
        self.calls += 1
        if self.calls == 200:
            try:
                self.marker.touch(exist_ok=False)
            except FileExistsError:
                pass
            else:
                os.kill(os.getpid(), signal.SIGKILL)
        return HEAVY.choose(view, rng)


class AlwaysDies:
    def choose(self, view, rng):
        os._exit(1)
