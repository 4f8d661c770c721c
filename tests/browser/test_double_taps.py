"""Every control of every main screen, tapped twice, does what one tap does. Run with `-s` for the counts."""

import re
from functools import partial

import pytest

from tests.browser import scenes
from tests.browser.finger import GAPS
from tests.browser.pages import PHONE, forgive, taken_errors
from tests.browser.scenes import Scene, followed, home, pad, sheet, table

TALL_PHONE = {**PHONE, "viewport": {"width": 360, "height": 740}}
SMALL_SET = {"top": 3, "hand_size": 3}  # whose ten tiles are as good as twenty-eight
SHOW = ("Show my tiles",)
PIPS = "Cells,left\nAna,Ben\n5,23\n9,4"
shared = partial(table, other="human")

# Each screen, and the part of it to search for controls. What an earlier screen had too is left out.
TABLE, SHEET = "#cloth, #result", "main"
SCREENS = {
    "home": ("body", home),
    "choosing": ("dialog .answers, .pinned", lambda api: home(api, presses=("Change",))),
    "history": ("main", lambda api: home(api, "/history")),
    "deleting": ("dialog", lambda api: home(api, "/history", presses=("Delete",))),
    "lobby": ("main", scenes.lobby),
    "a room": (".plan, .lobby .offers, .lobby div:has(> label)", scenes.room),
    "watching": ("#watching", lambda api: scenes.room(api, is_late=True)),
    "talk": ("dialog", lambda api: scenes.room(api, is_late=True, presses=("Talk",))),
    "a turn": (
        "body",
        lambda api: table(api, "6-6 6-5 5-4 4-3 3-3", "0-0 1-0 2-0 1-1 2-1", plays="6-6 6-5 5-4"),
    ),
    "a choice of ends": (
        TABLE,
        lambda api: table(api, "6-6 6-5 6-4", "0-0 1-0 2-0", plays="6-6", presses=("6-5, playable",)),
    ),
    "a false pass": (
        "dialog",
        lambda api: table(
            api, "6-6 6-5", "1-1 1-0", plays="6-6", false_pass="deduct", presses=("Pass (−10)",)
        ),
    ),
    "the curtain": (TABLE, lambda api: shared(api, "6-6", "6-4")),
    "a shared turn": (
        TABLE,
        lambda api: shared(api, "6-6 6-5 4-4", "6-3 1-0 2-0", moves="6-6 6-3", presses=SHOW),
    ),
    "a shared result": (TABLE, lambda api: shared(api, "6-6", "6-4", plays="6-6")),
    "a friend away": (".onward", scenes.without_friend),
    "the match's end": (".actions", lambda api: shared(api, "6-6", "6-4", plays="6-6", target=1)),
    "a pad": (SHEET, lambda api: pad(api, 5, 6, 7, 8, undone=2)),
    "a finished pad": (".pairs", lambda api: pad(api, 60, 60)),
    "points": ("dialog", lambda api: pad(api, 5, presses=("Points for Ana", "3"))),
    "a sheet": (".pairs", sheet),
    "counts": ("dialog", lambda api: sheet(api, both_ends_bonus=25, presses=("Went out: Ana", "3"))),
    "pasting": ("dialog .saving", lambda _: scenes.pasted(PIPS)),
    "a sheet to keep": ("dialog ~ dialog", lambda _: scenes.pasted(PIPS, "Score it")),
    "a sheet in doubt": (".readings", lambda _: scenes.pasted("Ana,Ben\n0,23\n14,0", "Score it")),
    "following": (SHEET, lambda api: followed(api, "3-3 3-2 2-1 1-1", undone=2, **SMALL_SET)),
    "two ways": (".board, aside", lambda api: followed(api, "3-3 3-2 3-1", presses=("2-1",), **SMALL_SET)),
    "counting": (".picker", lambda api: followed(api, "2-2 2-1 pass pass", top=2, hand_size=3)),
    "a new club night": ("form", lambda _: Scene("/club", session={"club-new": {"names": "Ana,Ben,Cy,Di"}})),
    "a club night": (".banner, .tools, .matches", lambda api: scenes.night(api, finished=True)),
    "a table's result": (
        "dialog",
        lambda api: scenes.night(api, finished=True, presses=(re.compile("^Table 1"),)),
    ),
    "entrants": ("dialog", lambda api: scenes.night(api, presses=("Entrants",))),
    "a night's menu": ("dialog", lambda api: scenes.night(api, presses=("More",))),
    "a lesson": ("main", lambda _: Scene("/learn/weight")),
    "a puzzle": ("main", lambda _: Scene("/practice?theme=block&seed=1")),
    "analysis": (
        ".stage, .steps, .turn",
        lambda _: Scene("/analyse#top=3/hand_size=3/hand=3-3,3-1,2-0/opener=0/turns=3-3"),
    ),
}

# A list of options is the browser's own, and the table in words is out of a finger's reach.
CONTROLS = """[...document.querySelectorAll(`:is(${part}) :is(a, button, input, summary, [role=button])`)]
  .filter((it) => it.checkVisibility() && !it.disabled && !it.closest(".reader"))"""
LOOK = f"""(part) => ({{
  address: parent.location.href,
  dialogs: document.querySelectorAll("dialog[open]").length,
  labels: {CONTROLS}.map((it) =>
    [(it.ariaLabel ?? (it.labels?.[0] ?? it).textContent).trim(), it.ariaPressed, it.checked].filter(Boolean).join(" ")
  ),
  writes: sessionStorage.writes.split(" "),
  tiles: document.querySelectorAll(".hand:not([hidden]) button").length,
  analysed: document.querySelectorAll(".variations button").length,
  whose: document.querySelector("#game .hand:not([hidden])") && document.querySelector(".mine .names")?.textContent,
}})"""  # noqa: E501
AIM = f"""([part, at]) => {{
  const control = {CONTROLS}[at];
  scrollTo(0, 0);
  for (const block of ["nearest", "center"]) {{
    control.scrollIntoView({{ block }});
    const box = control.getBoundingClientRect(), point = [box.x + box.width / 2, box.y + box.height / 2];
    if (control.contains(document.elementFromPoint(...point))) return point;
  }}
}}"""
# These are sent by POST but store nothing, or are sent by a page as it loads.
NOT_A_CHANGE = re.compile(
    r"^$|/(drafts|sheets/preview|referee/pass|analysis(?!/tables)|rules|claim|invite|links)\b"
)
OUTCOME = ("stored", "writes", "tiles", "whose", "analysed")


class Sweep:
    """One screen, which is put back as it was for each double tap."""

    def __init__(self, finger, url, part, build):
        self.page, self.finger, self.url, self.part, self.build = finger.page, finger, url, part, build
        self.loads = 0
        self.load()

    def load(self):
        self.scene = self.build()
        scenes.show(self.finger, self.url, self.scene)
        self.page.evaluate("window.chosen = [...document.querySelectorAll(':checked[type=radio]')], null")
        self.untouched = self.look()
        self.loads += 1

    def look(self):
        seen = self.page.evaluate(LOOK, self.part)
        writes = [re.sub("[0-9a-f]{16}", "ID", it) for it in seen["writes"] if not NOT_A_CHANGE.search(it)]
        self.latest = {**seen, "writes": sorted(writes), "stored": self.scene.stored()}
        return self.latest

    def aim(self, at):
        """The middle of a control. A dialog or a choice is taken back, which is quicker than a load."""
        self.page.keyboard.press("Escape" if self.latest["dialogs"] > self.untouched["dialogs"] else "Shift")
        if self.latest != self.untouched:
            self.page.evaluate("window.chosen?.forEach((it) => it.checked || it.click())")
            if self.look() != self.untouched:
                self.load()
        point = self.page.evaluate(AIM, [self.part, at])
        assert point, f"{self.untouched['labels'][at]} cannot be reached"
        return point

    def double_taps(self, at):
        """Each gap, with the outcome of one tap on this control and that of two."""
        finger, (quick, usual, slow) = self.finger, GAPS
        finger.tap(self.aim(at))
        once = self.look()
        finger.tap(finger.point, slow)
        yield slow, once, self.look()
        # A tap on bare page leaves the screen as it was for the next gap, and so must the quickest.
        if once["writes"]:
            finger.double_tap_before_any_reply(self.aim(at), quick)
        else:
            if finger.met_a_control():
                finger.tap(self.aim(at))
            finger.tap(finger.point, quick)
        yield quick, once, self.look()
        finger.tap(finger.point, usual)
        yield usual, once, self.look()


@pytest.fixture(scope="module")
def phone(browser, server):
    with scenes.phone(browser, server, TALL_PHONE, guard=True) as opened:
        yield opened


@pytest.mark.parametrize("screen", SCREENS)
def test_a_second_tap_changes_nothing(phone, api, screen):
    (finger, url), (part, build) = phone, SCREENS[screen]
    sweep = Sweep(finger, url, part, lambda: build(api))
    labels = sweep.untouched["labels"]
    faults = [
        f"{label}, {gap} ms: {key} {once[key]} became {twice[key]}"
        for at, label in enumerate(labels)
        for gap, once, twice in sweep.double_taps(at)
        for key in [key for key in OUTCOME if once[key] != twice[key]][:1]
    ]
    print(f"{screen}: {len(labels)} controls, {sweep.loads} loads, {len(faults)} faults")
    forgive(finger.page, "404", "422")  # a match that was deleted, and a tile that does not fit
    assert faults + taken_errors(finger.page) == []
    assert labels


def test_the_page_sees_the_gaps_of_the_fingers_clock(phone):
    finger, _ = phone
    finger.tap((1, 1))
    for gap in GAPS:
        before = finger.page.evaluate("tappedAt")
        finger.tap((1, 1), gap)
        assert finger.page.evaluate("tappedAt") - before == pytest.approx(gap, abs=20)
