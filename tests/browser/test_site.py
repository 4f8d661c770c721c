"""What only the site has to get right: the network, its storage, other tabs and updates."""

import re
import shutil
from unittest.mock import patch

import pytest
from playwright.sync_api import expect

import block_dominoes as bd
from benchmarks.file_host import file_host
from block_dominoes.site import pages
from block_dominoes.site.build import build
from tests.browser.engines import until
from tests.browser.keeper import enter, expect_scores, tap
from tests.browser.on_site import PATH, Screen, prefix_of, site_page
from tests.browser.pages import PHONE, assert_accessible, assert_fits_width, forgive
from tests.browser.table import (
    PLAYABLE,
    button,
    choose,
    hand,
    laid,
    open_position,
    open_record,
    play_turn,
    to_history,
)
from tests.referee.workbooks import xlsx
from tests.support import ROOT, random_match

HANDS = ("6-6 6-5 5-4 4-3 3-2", "6-4 5-3 4-2 3-1 1-0")
OFFLINE = {"service_workers": "allow"}
# The worker stops for good half way through a page of the database, with one page before it written whole.
STOPS_WHILE_WRITING = """() => {
  const { write } = FileSystemSyncAccessHandle.prototype;
  let left = 2;
  FileSystemSyncAccessHandle.prototype.write = function (bytes, { at }) {
    const isPage = bytes.length === 4096 && at % 4096 === 0 && this.getSize() % 4096 === 0;
    if (!isPage || --left) return write.call(this, bytes, { at });
    write.call(this, bytes.slice(0, 2048).fill(255), { at });
    this.flush();
    postMessage({ news: { isTorn: true } });
    for (;;);
  };
}"""
DAMAGES_THE_STORE = """async (name) => {
  const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle(name, { create: true });
  const file = await (await folder.getFileHandle("matches.db", { create: true })).createWritable();
  await file.write("not a database".repeat(100));
  await file.close();
}"""


@pytest.fixture
def host(built_site, tmp_path):
    """Of a copy, which a test may change."""
    with file_host(shutil.copytree(built_site, tmp_path / "host")) as host:
        host.folder = tmp_path / "host"
        yield host


@pytest.fixture
def arrive(browser, host):
    opened = []

    def arrive(address="/", **options):
        opened.append(page := site_page(browser, PHONE, **options))
        page.goto(host.url + address if address[0] == "/" else address)
        return page

    yield arrive
    for page in opened:
        page.context.close()
    assert not [error for page in opened for error in page.errors]


def another_tab(page, url, path=PATH):
    tab = Screen(page.context.new_page(), path)
    tab.goto(url)
    return tab


def at_rest(page):
    """The hand and the layout, once it is the player's turn."""
    page.locator(PLAYABLE).first.wait_for()
    return hand(page), laid(page)


def keep_score(page):
    page.get_by_role("link", name="Score keeper").click()
    for seat, name in enumerate(("Ana", "Ben"), start=1):
        page.get_by_label(f"Name {seat}").fill(name)
    tap(page, "Start the sheet")
    enter(page, "Went out: Ana", "4", "6", "Save the round")
    expect_scores(page, 46, 0)


def test_a_cut_download_goes_on_and_then_all_works_offline(arrive, host):
    host.allowance = 8
    page = arrive(**OFFLINE)
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))
    expect(page.get_by_role("link", name="Score keeper")).to_be_visible()
    expect(page.locator(".readying")).to_contain_text(re.compile(r"No connection.*4\.\d of \d+\.\d MB"))
    assert_accessible(page)
    assert_fits_width(page)
    host.allowance = None
    page.reload()
    expect(page.get_by_text("works with no connection")).to_be_visible()
    pieces = [path for path, _ in host.sent if "/pieces/" in path]
    assert len(pieces) == len({*pieces})

    host.is_down = True
    page.context.new_cdp_session(page.tab).send("Network.clearBrowserCache")
    page.reload()
    choose(page, "Expert")
    button(page, "Start this game").click()
    assert play_turn(page)
    page.go_back()
    page.get_by_role("link", name="Score keeper").click()
    tap(page, "Open a sheet")
    sheet = "round,Íñigo,Begoña\n1,12,0\n".encode("cp1252")
    page.locator("[type=file]").first.set_input_files({"name": "a.csv", "mimeType": "", "buffer": sheet})
    tap(page, "Score it")
    expect(page.get_by_text("Begoña").first).to_be_visible()
    assert page.tab.evaluate("fetch('manifest-en.json').then((reply) => reply.json())")["start_url"] == "."
    assert all(url.removeprefix("blob:").startswith(host.url) for url in asked)
    forgive(page, "net::ERR_EMPTY_RESPONSE", "fetching the script")


def test_a_tab_that_is_killed_while_it_writes_loses_no_move_that_was_answered(arrive):
    page = arrive()
    open_position(page, *HANDS)
    play_turn(page)
    before, address = at_rest(page), page.url
    page.tab.workers[0].evaluate(STOPS_WHILE_WRITING)
    page.locator(PLAYABLE).first.tap()
    page.wait_until("isTorn")
    page.close()

    page = another_tab(page, address)
    assert at_rest(page) == before
    assert play_turn(page)


def test_a_second_tab_takes_over_and_the_first_says_so(arrive):
    first = arrive()
    open_position(first, *HANDS)
    play_turn(first)
    before = at_rest(first)
    second = another_tab(first, first.url)
    expect(second.get_by_role("heading", name="Open in another tab")).to_be_visible()
    assert_accessible(second)
    assert at_rest(first) == before

    button(second, "Go on here").click()
    assert at_rest(second) == before
    expect(first.get_by_role("heading", name="Open in another tab")).to_be_visible()
    assert not first.tab.workers
    assert play_turn(second)


def test_an_update_arrives_whole_between_games_and_spares_another_copy(arrive, host):
    inner = f"{PATH}beta/"
    shutil.copytree(host.folder / PATH[1:], host.folder / "beta").rename(host.folder / inner[1:])
    page = arrive(**OFFLINE)
    open_position(page, *HANDS)
    page.wait_until("worksOffline")
    other = another_tab(page, host.url, inner)
    to_history(other)
    expect(other.locator("#matches")).to_contain_text("is kept here")
    other.wait_until("worksOffline")

    def release():
        return page.tab.locator("script[src]").get_attribute("src")

    def looks_for_update():
        return page.tab.evaluate("""async () => {
          const { installing } = await (await navigator.serviceWorker.getRegistration()).update();
          return new Promise((resolve) => installing.onstatechange = () => resolve(installing.state));
        }""")

    old, files = release(), pages.release_files()
    with patch.object(pages, "release_files", lambda: {**files, "page/new.txt": b"whole"}):
        build(host.folder / PATH[1:])
    [new_file] = host.folder.glob(f"{PATH[1:]}release-*/page/new.txt")
    new_file.write_bytes(b"half")
    assert looks_for_update() == "redundant"
    new_file.write_bytes(b"whole")
    assert looks_for_update() == "installed"

    play_turn(page)
    before = at_rest(page)
    page.reload()
    assert (at_rest(page), release()) == (before, old)
    host.is_down = True
    page.get_by_role("link", name="Home").click()
    until(lambda: release() != old, lambda: "the update")
    page.get_by_role("link", name="Continue").click()
    assert at_rest(page) == before
    other.reload()
    expect(other.locator("#matches")).to_contain_text("is kept here")
    forgive(page, "integrity", "net::ERR_EMPTY_RESPONSE", "fetching the script")


def test_a_full_disk_is_told_of_and_play_goes_on_once_there_is_room(arrive, host):
    page = arrive()
    open_position(page, *HANDS)
    before = at_rest(page)
    session = page.context.new_cdp_session(page.tab)
    session.send("Storage.overrideQuotaForOrigin", {"origin": host.url, "quotaSize": 1})
    page.locator(PLAYABLE).first.tap()
    expect(page.locator(".unsaved")).to_contain_text("no room left")
    expect(page.locator(".hand button")).to_have_count(len(before[0]))
    assert at_rest(page) == before
    expect(page.locator(".toast")).to_contain_text("This device cannot store that")
    assert_accessible(page)

    session.send("Storage.overrideQuotaForOrigin", {"origin": host.url})
    assert play_turn(page)
    expect(page.locator(".unsaved")).to_be_hidden()
    after = at_rest(page)
    page.reload()
    assert at_rest(page) == after != before
    forgive(page, "Changes are being refused", "takes changes again")


def test_saved_data_opens_in_another_browser_even_one_that_stores_nothing(arrive):
    page = arrive()
    keep_score(page)
    open_position(page, *HANDS)
    play_turn(page)
    before, address = at_rest(page), page.url
    page.go_back()
    with page.expect_download() as download:
        button(page, "Save my data").click()
    saved = download.value.path().read_bytes()

    def give(data, card=".your-data"):
        file = {"name": "my.dominoes", "mimeType": "", "buffer": data}
        private.locator(f"{card} [type=file]").set_input_files(file)

    private = arrive(in_worker="navigator.storage.getDirectory = () => Promise.reject(new Error())")
    expect(private.locator(".unsaved")).to_contain_text("Nothing is saved in this window")
    private.goto(address)
    expect(private.get_by_text("opens only in the browser that keeps it")).to_be_visible()
    to_history(private)
    give(saved[:-40])
    expect(private.locator(".toast")).to_contain_text("damaged. Nothing was changed")
    give(saved)
    expect(private.get_by_role("dialog")).to_contain_text("holds 1 match and 1 score sheet")
    button(private, "Cancel").click()
    expect(private.locator("#matches")).to_contain_text("is kept here")
    give(saved, "#matches")  # the wrong button
    button(private, "Replace").click()
    private.get_by_role("link", name="Score sheet").click()
    expect_scores(private, 46, 0)
    private.go_back()
    private.get_by_role("link", name="Resume").click()
    assert at_rest(private) == before


def test_a_screen_that_changes_under_a_finger_goes_on_feeling_fingers(arrive):
    page = arrive()
    session = page.context.new_cdp_session(page.tab)
    session.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": 180, "y": 100}]})
    page.evaluate("document.querySelector('main').remove(), parent.location.hash = '/history'")
    page.tab.wait_for_timeout(100)
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.get_by_role("heading", name="Matches")).to_be_visible()
    page.evaluate("addEventListener('pointerdown', () => window.isFelt = true)")
    page.get_by_role("heading", name="Matches").tap()
    assert page.evaluate("window.isFelt")


def test_a_move_does_not_wait_for_a_review(arrive):
    page = arrive()
    open_record(page, random_match(bd.Rules(4, target=20), seed=3))
    page.wait_for_url("**round=0")
    answered = page.evaluate("""async () => {
      const { get, post } = await import("/static/ui/transport.js");
      const [[old, [reader]]] = Object.entries(JSON.parse(localStorage["dominoes.tables"]));
      const made = await post("/tables", { seats: ["human", "expert"] });
      const [address, token, order] = [`/tables/${made.id}`, made.tokens[0], []];
      const { version, legal_moves: [move] } = await get(address, { token });
      const review = get(`/tables/${old}/review/0`, { token: reader }).then(() => order.push("review"));
      await new Promise((resolve) => setTimeout(resolve, 50));
      await post(`${address}/moves`, { version, move }, { token }).then(() => order.push("move"));
      return review.then(() => order);
    }""")
    assert answered == ["move", "review"]


def test_a_workbook_that_exhausts_the_memory_costs_only_a_new_start(arrive):
    page = arrive()
    keep_score(page)
    sheet = page.url
    page.goto(sheet.partition("#")[0])
    tap(page, "Open a sheet")
    far = {"name": "far.xlsx", "mimeType": "", "buffer": xlsx(Far={"A1": "Ana", "AN1048576": 1})}
    page.locator("[type=file]").set_input_files(far)
    tap(page, "Score it")
    expect(page.get_by_role("dialog")).to_contain_text("has started again")
    page.goto(sheet)
    expect_scores(page, 46, 0)
    page.errors.clear()


@pytest.mark.parametrize("way", ["afresh", "from a file"])
def test_damaged_data_is_left_alone_until_the_person_replaces_it(arrive, host, way):
    page = arrive("about:blank")
    page.tab.goto(f"{host.url}{PATH}licences.txt")
    page.tab.evaluate(DAMAGES_THE_STORE, prefix_of(PATH).removesuffix("."))
    page.goto(host.url)
    button(page, "Start afresh").click()
    button(page, "Cancel").click()
    page.reload()
    expect(page.get_by_role("heading", name="Your data is damaged")).to_be_visible()
    if way == "afresh":
        button(page, "Start afresh").click()
        button(page, "Delete").click()
        keep_score(page)
    else:
        page.locator("[type=file]").set_input_files(ROOT / "tests/site/saved-format-1.dominoes")
        button(page, "Replace").click()
        page.get_by_role("link", name="Score sheet").click()
    page.reload()
    expect_scores(page, 46, 0)
