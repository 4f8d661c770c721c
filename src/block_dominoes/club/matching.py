"""Putting an even number of entrants in twos, at the least cost."""

from collections.abc import Callable
from itertools import combinations
from random import Random

Two = tuple[int, int]

_LOTS = 2**32


def cheapest_twos(count: int, costs: Callable[[int, int], tuple[int, ...]]) -> list[Two]:
    """Of the numbers below `count`, ascending. The totals of the `costs` are compared in order.

    A fixed lot is the last cost, so that the answer does not hang on how the library breaks ties.
    """
    import rustworkx  # here, since the site fetches it only for a draw

    rng, twos = Random(0), list(combinations(range(count), 2))
    weights = [0] * len(twos)
    for each in (
        *zip(*(costs(*two) for two in twos), strict=True),
        [int(rng.random() * _LOTS) for _ in twos],
    ):
        most = max(each)
        above_any_total = most * count // 2 + 1
        weights = [weight * above_any_total + most - cost for weight, cost in zip(weights, each, strict=True)]
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from([(*two, weight) for two, weight in zip(twos, weights, strict=True)])
    found = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(two), max(two)) for two in found)
