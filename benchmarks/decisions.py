"""`expert`'s speed beside the last release's, natively and on the site: `python -m benchmarks.decisions`.

Both decide the same positions in turn, with as many worlds. It also times decisions late in a long match.
"""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

import block_dominoes as bd
from block_dominoes.arena.games import derive_seed
from block_dominoes.site.build import build
from scripts.chromium import find_chromium

from .baseline import unpack_baseline
from .file_host import file_host
from .goals import verdict
from .in_site import in_site

RELEASE = "0cc4221"
ITS_SITE = "f94dc1d"  # the release had no site, and this commit has one with the release's search
ROUNDS = {"standard": 30, "classic": 30, "partners": 10, "double-nine": 3}
TURNS, GOAL = 5, 2
AS_RELEASED = {"effort": 1.0}  # the release's number of worlds

Timer = Callable[[list[str]], float]


def positions(preset: str) -> list[str]:
    """Each turn with a choice, in rounds that `expert` plays against itself."""
    expert, found = bd.bots.load("expert"), []
    for seed in range(ROUNDS[preset]):
        round, rng = bd.Round.deal(bd.Rules.preset(preset), seed), Random(seed)
        while round.to_play is not None:
            view = round.view(round.to_play)
            found += [bd.dump_position(view)] * (len(view.legal_moves) > 1)
            round = round.play(expert.choose(view, rng))
    return found


def decision_seconds(package: str, options: dict[str, float], texts: list[str]) -> float:
    """The mean, after a few to warm up."""
    import time
    from importlib import import_module
    from random import Random

    views = list(map(import_module(package).load_position, texts))
    best_move = import_module(f"{package}.bots.expert").best_move
    for timed in (views[:20], views):
        began = time.perf_counter()
        for seed, view in enumerate(timed):
            best_move(view, Random(seed), **options)
    return (time.perf_counter() - began) / len(views)


def compare(where: str, ours: Timer, theirs: Timer) -> None:
    for preset in ROUNDS:
        texts = positions(preset)
        pairs = [(ours(texts), theirs(texts)) for _ in range(TURNS)]
        (now, before), ratio = (
            map(statistics.median, zip(*pairs, strict=True)),
            statistics.median(b / a for a, b in pairs),
        )
        times = f"{now * 1e3:.1f} ms, against {before * 1e3:.1f}: {ratio:.2f} times as fast"
        print(f"{where}, {preset}: {times} ({verdict(GOAL, ratio >= GOAL)})", flush=True)


def late_in_a_match() -> None:
    """The same positions, after few rounds and after many."""
    match, expert, heavy = (
        bd.Match(bd.Rules(award_from="one", target=1000)),
        *map(bd.bots.load, ("expert", "heavy")),
    )
    views = []
    for _ in range(1000):
        match = match.deal(seed=1)
        while (seat := match.round.to_play) is not None:
            views.append(match.view(seat))
            match = match.play(heavy.choose(views[-1], Random(derive_seed(len(views)))))
    seconds = {10: 0.0, 999: 0.0}
    for view in [view for view in views if len(view.legal_moves) > 1][-500:]:
        for count in seconds:
            seen, began = replace(view, earlier=match.rounds[999 - count : 999]), time.process_time()
            expert.choose(seen, Random(0))
            seconds[count] += time.process_time() - began
    print(f"A decision after 999 rounds takes {seconds[999] / seconds[10]:.2f} times as long as after 10.")


def main() -> None:
    with TemporaryDirectory() as scratch:
        unpack_baseline(Path(scratch), RELEASE, "released")
        compare(
            "Native",
            partial(decision_seconds, "block_dominoes", AS_RELEASED),
            partial(decision_seconds, "released", {}),
        )
        late_in_a_match()
        source, now, before = (Path(scratch, name) for name in ("source", "now", "before"))
        unpack_baseline(source, ITS_SITE, "block_dominoes")
        command = [sys.executable, "-m", "block_dominoes", "site", str(before)]
        subprocess.run(command, env={**os.environ, "PYTHONPATH": str(source)}, check=True, stdout=sys.stderr)
        build(now)
        with sync_playwright() as playwright, file_host(now) as ours, file_host(before) as theirs:
            page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
            first, second = (
                partial(in_site, page, f"{host.url}/", decision_seconds, "block_dominoes", options)
                for host, options in ((ours, AS_RELEASED), (theirs, {}))
            )
            compare("The site", first, second)


if __name__ == "__main__":
    main()
