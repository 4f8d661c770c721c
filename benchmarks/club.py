"""How long a club's draw takes for a full hall, natively and on the site, and how good the seating is."""

import argparse
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from block_dominoes.club.terms import FORMATS, MAX_SITTINGS
from block_dominoes.site.build import build
from scripts.chromium import find_chromium

from .file_host import file_host
from .goals import verdict
from .in_site import in_site

SECONDS = 10


def run_night(format: str, entrants: int, sittings: int) -> tuple[float, int, int, str]:
    """The slowest draw's seconds, how often partners and opponents repeat, and the event as it is saved."""
    import time
    from itertools import product
    from random import Random

    import block_dominoes as bd
    from block_dominoes import club

    event = club.Event(map(str, range(entrants)), bd.Rules.preset("venezuelan"), format, seed=1)
    rng, slowest = Random(1), 0.0
    for at in range(sittings):
        start = time.perf_counter()
        event = event.draw()
        slowest = max(slowest, time.perf_counter() - start)
        for table in event.sittings[at].tables:
            scores = [100 + int(30 * rng.random()), int(100 * rng.random())]
            event = event.record(at, table.number, scores if rng.random() < 0.5 else scores[::-1])
    sides = [table.sides for sitting in event.sittings for table in sitting.tables]
    partners = [frozenset(side) for both in sides for side in both if len(side) > 1]
    opponents = [frozenset(two) for both in sides for two in product(*both)]
    return slowest, len(partners) - len({*partners}), len(opponents) - len({*opponents}), club.dumps(event)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--entrants", type=int, default=400)
    parser.add_argument("--sittings", type=int, default=10)
    options = parser.parse_args()
    are_same = True
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        page = playwright.chromium.launch(executable_path=find_chromium()).new_page()
        with file_host(Path(folder)) as host:
            for format in FORMATS:
                entrants = (
                    min(options.entrants, MAX_SITTINGS) if format == "round_robin" else options.entrants
                )
                night = (format, entrants, options.sittings)
                native, partners, opponents, event = run_night(*night)
                site, _, _, event_on_site = in_site(page, f"{host.url}/", run_night, *night)
                are_same &= event == event_on_site
                print(
                    f"{format}: the slowest draw takes {native:.2f} s, and {site:.2f} s on the site "
                    f"({verdict(f'{SECONDS} s', max(native, site) < SECONDS)}). "
                    f"Partners repeat {partners} times, and opponents {opponents} times."
                )
    print("The site makes the same draws." if are_same else "THE SITE MAKES OTHER DRAWS.")
    raise SystemExit(not are_same)


if __name__ == "__main__":
    main()
