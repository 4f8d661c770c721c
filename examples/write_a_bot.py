"""Write a bot, and rate it in the arena.

Run this file, or from its folder: block-dominoes arena write_a_bot:Varied heavy
"""

from random import Random

import block_dominoes as bd
from block_dominoes import arena


class Varied:
    """Sheds pips, and leaves open a number that it can follow."""

    def choose(self, view: bd.View, rng: Random) -> bd.Move:
        return max(view.legal_moves, key=lambda move: self.worth(move, view.hand))

    def worth(self, move: bd.Move, hand: tuple[bd.Tile, ...]) -> float:
        if move.tile is None or move.on is None:  # a pass, or the opening tile
            return 0
        left_open = move.tile.other_half(move.on)
        followers = sum(left_open in tile for tile in hand if tile != move.tile)
        return move.tile.pips + 4 * followers + 4 * move.tile.is_double


if __name__ == "__main__":
    result = arena.duel(Varied(), "heavy", deals=2000, seed=1)
    low, high = result.ci95
    print(f"Varied against heavy: {result.mean:+.2f} points per round ({low:+.2f} to {high:+.2f})")
