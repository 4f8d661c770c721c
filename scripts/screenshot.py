"""Take the README's screenshot: `PYTHONPATH=. python scripts/screenshot.py [FILE]`.

A real server opens a seeded match in the middle of a round, and Chromium photographs the page.
"""

import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

from chromium import HOW_TO_INSTALL, find_chromium
from playwright.sync_api import sync_playwright

import block_dominoes as bd
from benchmarks.serving import Server
from block_dominoes.core.moves import laid_tiles
from block_dominoes.drawing.layouts import lay_out
from block_dominoes.progress.levels import LEVELS
from block_dominoes.store.database import Database
from block_dominoes.tables.table import HUMAN
from block_dominoes.terminal.game.session import Session

PICTURE = Path(__file__).parent.parent / "docs" / "table.png"


def positions(seed: int) -> Iterator[bd.Match]:
    rules = bd.Rules.preset("dominican")
    rng, match = random.Random(seed), bd.Match(rules, ["You", *LEVELS["expert"].nicknames[:3]])
    player = bd.bots.load("counter")
    while not match.is_over:
        match = match.deal(seed=seed)
        while match.round and (seat := match.round.to_play) is not None:
            yield match
            match = match.play(player.choose(match.view(seat), rng))


def is_worth_showing(match: bd.Match) -> bool:
    """A close match, a wide layout, a seat that has just knocked, and a choice for the player."""
    round = match.round
    if round is None or round.to_play != 0 or min(match.scores) < 80:
        return False
    if (len(round.hands[0]), len({move.tile for move in round.legal_moves})) != (4, 2):
        return False
    bounds = lay_out(round.rules, round.history).bounds
    return bounds.width > 1.2 * bounds.height and len(laid_tiles(round.history[-3:])) == 2


def photograph(match: bd.Match, folder: Path, chromium: str, picture: Path) -> None:
    with Database.open(folder) as database:
        Session.start(database, match, [HUMAN, *["expert"] * 3])
    with Server(folder) as server, sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
        page = browser.new_page(viewport={"width": 1200, "height": 750}, reduced_motion="reduce")
        page.goto(f"{server.url}/#owner={server.owner_key}")
        page.get_by_role("link", name="Continue").click()
        page.locator(".hand .playable").first.wait_for()
        page.mouse.move(0, 0)
        page.screenshot(path=picture)


def main() -> None:
    chromium = find_chromium() or sys.exit(HOW_TO_INSTALL)
    picture = Path(sys.argv[1]) if len(sys.argv) > 1 else PICTURE
    match = next(match for seed in range(1000) for match in positions(seed) if is_worth_showing(match))
    with tempfile.TemporaryDirectory() as folder:
        photograph(match, Path(folder), chromium, picture)
    print(f"Wrote {picture}, {picture.stat().st_size:,} bytes.")


if __name__ == "__main__":
    main()
