"""The site in Chromium, beside the native server: `python -m benchmarks.site`."""

import statistics
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import BrowserContext, FrameLocator, Page, sync_playwright

from block_dominoes.site.build import build
from scripts.chromium import find_chromium

from .decisions import TURNS, decision_seconds, positions
from .file_host import FileHost, file_host
from .goals import verdict
from .in_site import in_site
from .serving import Server

MB = 2**20
STARTS, ROUNDS, STRETCHES = 7, 50, 5
GAMES = ("standard", "partners", "double-nine")

_SETTINGS = """for (const prefix of ["dominoes.", "dominoes%2F."]) {
  if (location.host) localStorage[`${prefix}settings`] = '{"pace": 0, "guard": false, "sound": false}';
}"""
_TAKES_A_MOVE = "() => (frames[0] ?? window).document.querySelector('.hand .playable')"
# One long match of four, with three `expert`s, in which every tenth round is reviewed.
_PLAY_ROUNDS = """async (rounds) => {
  const { get, post } = await import("../page/ui/transport.js");
  const seats = ["human", "expert", "expert", "expert"];
  const rules = { players: 4, teams: true, award_from: "one", target: 1000 };
  window.made ??= await post("/tables", { rules, seats });
  const [address, asked] = [`/tables/${made.id}`, { token: made.tokens[0] }];
  for (let state = await get(address, asked); rounds--;) {
    while (!state.outcome) {
      state = await post(`${address}/moves`, { version: state.version, move: state.legal_moves[0] }, asked);
    }
    if (rounds % 10 === 0) await get(`${address}/review/${state.round}`, asked);
    state = await post(`${address}/next`, { round: state.round }, asked);
  }
}"""


def start_game(screen: Page | FrameLocator) -> None:
    screen.locator("#change").click()
    screen.get_by_label("Expert").first.check()
    screen.get_by_role("button", name="Start this game").click()
    screen.locator(".hand .playable").first.wait_for()


def downloads(new_context: Callable[..., BrowserContext], host: FileHost) -> None:
    def megabytes() -> float:
        return sum(size for _, size in host.sent) / MB

    for name, goal, service_workers in (("before the first move", 12, "block"), ("in all", 16, "allow")):
        host.sent.clear()
        with new_context(service_workers=service_workers) as context:
            context.add_init_script(_SETTINGS)
            page = context.new_page()
            page.goto(host.url)
            start_game(page.frame_locator("iframe"))
            if service_workers == "allow":
                page.wait_for_function("() => shell.state.worksOffline")
        print(f"Download {name}: {megabytes():.1f} MB ({verdict(f'{goal} MB', megabytes() <= goal)})")


def starts(context: BrowserContext, host: FileHost, server: Server) -> None:
    """Each start has a new tab, which opens a match against `expert` at the player's turn."""

    def shown(address: str | None, is_site: bool) -> str:
        with context.new_page() as page:
            page.goto(address or (host.url if is_site else f"{server.url}/#owner={server.owner_key}"))
            screen = page.frame_locator("iframe") if is_site else page
            if address is None:
                start_game(screen)
                page.wait_for_function("() => globalThis.shell?.state.worksOffline ?? true")
            page.wait_for_function(_TAKES_A_MOVE, polling=10)  # a locator would look only twice a second
            return page.url

    with server:
        on_server, on_site = shown(None, False), shown(None, True)
    timed: list[tuple[float, float, float]] = []
    for _ in range(STARTS):
        time.sleep(1)
        began = time.perf_counter()
        with server:
            listening = time.perf_counter() - began
            shown(on_server, False)
            native = time.perf_counter() - began
        time.sleep(1)
        began = time.perf_counter()
        shown(on_site, True)
        timed.append((listening, native, time.perf_counter() - began))
    listening, native, site = map(statistics.median, zip(*timed, strict=True))
    print(
        f"Warm start to the table: {site:.2f} s, against {native:.2f} s for the server, which listens after "
        f"{listening:.2f} s: {site / native:.2f} times ({verdict(1.5, site <= 1.5 * native)})"
    )


def decisions(page: Page, host: FileHost) -> None:
    for name in GAMES:
        texts = positions(name)
        on_site = partial(in_site, page, f"{host.url}/", decision_seconds)
        pairs = [
            [timer("block_dominoes", {}, texts) for timer in (decision_seconds, on_site)]
            for _ in range(TURNS)
        ]
        native, site = map(statistics.median, zip(*pairs, strict=True))
        print(
            f"A decision, {name}: {site * 1e3:.1f} ms, against {native * 1e3:.1f} ms: "
            f"{site / native:.2f} times ({verdict(2, site <= 2 * native)})"
        )


def memory(context: BrowserContext, host: FileHost) -> None:
    """The private memory that the tab's process has written to. The worker is in that process too."""

    def megabytes() -> float:
        tabs = (it for it in psutil.Process().children(True) if "--type=renderer" in " ".join(it.cmdline()))
        return float(max(sum(part.private_dirty for part in tab.memory_maps()) for tab in tabs)) / MB

    context.add_init_script(_SETTINGS)
    found = []
    for stretches in (0, STRETCHES):
        with context.new_page() as page:
            page.goto(host.url)
            start_game(page.frame_locator("iframe"))
            found.append(megabytes())
            for _ in range(stretches):
                page.frames[-1].evaluate(_PLAY_ROUNDS, ROUNDS)
                found.append(megabytes())
    print(
        f"Memory: {found[0]:.0f} MB at a first visit, {found[1]:.0f} at the next, and each {ROUNDS} rounds "
        f"{', '.join(f'{each:.0f}' for each in found[2:])} ({verdict(250, max(found) < 250)})"
    )


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(folder := Path(scratch, "site"))
        chromium = playwright.chromium
        # A profile on disk, as a phone has: a private one keeps its storage in memory.
        profile = partial(chromium.launch_persistent_context, executable_path=find_chromium())
        with file_host(folder) as host:
            downloads(lambda **options: profile("", **options), host)
            with profile(Path(scratch, "profile")) as context:
                context.add_init_script(_SETTINGS)
                starts(context, host, Server(Path(scratch, "data"), warm_up=True))
                with context.new_page() as page:
                    decisions(page, host)
            with profile("") as context:
                memory(context, host)


if __name__ == "__main__":
    main()
