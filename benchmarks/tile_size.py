"""How large are the laid tiles on a phone?

Chromium plays whole rounds of each game at a real table of 360 × 640 px, against `random`, and measures a
tile's short side after each one is laid. `--against` does the same with another checkout, on the same deals.
"""

import argparse
import json
import sys
import tempfile
from pathlib import Path
from statistics import median

import httpx
from playwright.sync_api import Browser, sync_playwright

import block_dominoes as bd
from block_dominoes.core.presets import PRESETS
from scripts.chromium import HOW_TO_INSTALL, find_chromium

from .goals import verdict
from .serving import Server

_NAMES = ("Ana", "Ben", "Cy", "Di")
_PLAY = """() => new Promise((resolve) => {
  const sizes = new Map();
  setInterval(() => {
    if (!document.querySelector("#result")?.hidden) return resolve([...sizes.values()]);
    const laid = document.querySelectorAll(".laid");
    if (laid.length) sizes.set(laid.length, 20 * document.querySelector(".scene").getScreenCTM().a);
    const next = document.querySelector(".end[role=button]") ?? document.querySelector(".hand .playable");
    next?.dispatchEvent(next.matches(".end") ? new KeyboardEvent("keydown", { key: "Enter" }) : new Event("click"));
  }, 4);
})"""  # noqa: E501


def sizes_in(browser: Browser, checkout: Path, rounds: int) -> dict[str, list[float]]:
    page = browser.new_page(viewport={"width": 360, "height": 640}, is_mobile=True, reduced_motion="reduce")
    sizes: dict[str, list[float]] = {name: [] for name in PRESETS}
    env = {"PYTHONPATH": str(checkout.resolve() / "src")}
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), seed=1, env=env) as server:
        page.goto(server.url)
        page.evaluate("localStorage['dominoes.settings'] = JSON.stringify({ pace: 16, sound: false })")
        for seed, name in enumerate([*PRESETS] * rounds):
            rules = bd.Rules.preset(name)
            match = bd.Match(rules, _NAMES[: rules.players]).deal(seed=seed)
            seats = {"seat": "0", "seats": ["human", *["random"] * (rules.players - 1)]}
            made = httpx.post(
                f"{server.url}/api/records", params=seats, content=bd.dumps(match), trust_env=False
            ).json()
            tokens = json.dumps({made["id"]: [made["token"]]})
            page.evaluate("tokens => localStorage['dominoes.tables'] = tokens", tokens)
            page.goto(f"{server.url}/t/{made['id']}")
            sizes[name] += page.evaluate(_PLAY)
    page.close()
    return sizes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20, help="of each game")
    parser.add_argument("--against", type=Path, metavar="FOLDER", help="another checkout, to compare with")
    options = parser.parse_args()
    with sync_playwright() as driver:
        browser = driver.chromium.launch(executable_path=find_chromium() or sys.exit(HOW_TO_INSTALL))
        own = sizes_in(browser, Path(__file__).parents[1], options.rounds)
        other = sizes_in(browser, options.against, options.rounds) if options.against else None
    print(
        "| Game | Median, px | Smallest |" + " Before: median | Smallest | Ratio of medians |" * bool(other)
    )
    print("|---|--:|--:|" + "--:|--:|---|" * bool(other))
    for name, sizes in own.items():
        cells = [name, f"{median(sizes):.1f}", f"{min(sizes):.1f}"]
        if other:
            ratio = median(sizes) / median(other[name])
            goal = f", {verdict('1.33', ratio >= 4 / 3)}" if bd.Rules.preset(name).players == 4 else ""
            cells += [f"{median(other[name]):.1f}", f"{min(other[name]):.1f}", f"{ratio:.2f}{goal}"]
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    main()
