"""Write a bot, and rate it in the arena.

Run this file, or place the bot on the ladder: block-dominoes arena examples/write_a_bot.py:Varied
"""

from random import Random

import block_dominoes as bd
from block_dominoes import arena


class Varied:
    """Sheds pips and doubles, and leaves open the numbers that it can follow."""

    def choose(self, view: bd.View, rng: Random) -> bd.Move:
        return max(view.legal_moves, key=lambda move: self.worth(view, move))

    def worth(self, view: bd.View, move: bd.Move) -> float:
        if move.tile is None:  # a pass
            return 0
        ends = view.ends_after(move)
        followers = sum(any(end in tile for end in ends) for tile in view.hand if tile != move.tile)
        return move.tile.pips + 4 * followers + 4 * move.tile.is_double


if __name__ == "__main__":
    result = arena.duel(Varied(), "heavy", deals=2000, seed=1)
    low, high = result.ci95
    print(f"Varied against heavy: {result.mean:+.2f} points per round ({low:+.2f} to {high:+.2f})")
