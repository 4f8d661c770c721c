"""Seating players four to a table with new partners. A player is their rank, counted from 0.

A matching finds partners with the fewest repeats. Neighbouring tables are then seated afresh, in every way,
for as long as that lowers the cost.
"""

from collections import Counter
from functools import cache
from itertools import combinations, product
from typing import NamedTuple

from .matching import Two, cheapest_twos

Four = tuple[int, ...]


class Cost(NamedTuple):
    repeated_partners: int
    distance: int  # the squares of how far each player's rank is from their seat's
    repeated_opponents: int


def seating(count: int, partners: Counter[Two], opponents: Counter[Two]) -> list[tuple[Two, Two]]:
    """Each table's two sides. The counters say how often any two have been so, with the better one first."""

    @cache
    def best_at(table: int, four: Four) -> tuple[Cost, tuple[Two, Two]]:
        a, b, c, d = four
        ways = (((a, c), (b, d)), ((a, d), (b, c)), ((b, c), (a, d)), ((a, b), (c, d)))
        return min(((cost_of(table, *way), way) for way in ways), key=lambda it: it[0])

    def cost_of(table: int, first: Two, second: Two) -> Cost:
        return Cost(
            partners[first] + partners[second],
            _distance(first, 4 * table) + _distance(second, 4 * table + 1),
            sum(opponents[min(two), max(two)] for two in product(first, second)),
        )

    def cost_of_both(table: int, fours: list[Four]) -> list[int]:
        upper, lower = best_at(table, fours[0])[0], best_at(table + 1, fours[1])[0]
        return [one + other for one, other in zip(upper, lower, strict=True)]

    pairs = sorted(cheapest_twos(count, lambda *two: (partners[two], _least_distance(two))), key=sum)
    tables: list[Four] = [tuple(sorted(pairs[at] + pairs[at + 1])) for at in range(0, len(pairs), 2)]
    unsettled = set(range(len(tables) - 1))
    while unsettled:
        unsettled.remove(at := min(unsettled))
        now = tables[at : at + 2]
        eight = sorted(now[0] + now[1])
        ways = ([four, tuple(it for it in eight if it not in four)] for four in combinations(eight, 4))
        tables[at : at + 2] = best = min(now, *ways, key=lambda way: cost_of_both(at, way))
        if best != now:
            unsettled |= {it for it in (at - 1, at + 1) if 0 <= it < len(tables) - 1}
    return [best_at(at, four)[1] for at, four in enumerate(tables)]


def _distance(pair: Two, first_seat: int) -> int:
    return (pair[0] - first_seat) ** 2 + (pair[1] - first_seat - 2) ** 2


def _least_distance(pair: Two) -> int:
    """From the two seats of a side that are nearest to it."""
    table = sum(pair) // 8
    return min(_distance(pair, 4 * table), _distance(pair, 4 * table + 1))
