"""A club night in the browser: the organiser's phone, the room's, and a table's."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from block_dominoes import club
from block_dominoes.core.phrases import signed
from block_dominoes.store.files import FILE_NAME
from tests.browser.club import close, enter_result, link_for, open_table, standings, start_night
from tests.browser.keeper import downloaded, tap
from tests.browser.pages import (
    DESKTOP,
    HOSTILE_NAME,
    PHONE,
    assert_accessible,
    assert_controls_are_large,
    assert_fits_width,
    forgive,
)
from tests.club.nights import FOURTEEN
from tests.club.test_events import SAMPLE


def saved(page):
    tap(page, "Print")
    event = club.loads(downloaded(page, "Save the night as a file").read_bytes())
    close(page)
    return event


def draw(page, number):
    tap(page, f"Draw sitting {number}")
    expect(page.locator(".banner h2")).to_have_text(f"Sitting {number}")


@pytest.mark.also_on_site
def test_a_night_of_fourteen_with_a_forfeit_a_latecomer_and_a_correction(visit):
    page = start_night(visit, FOURTEEN)
    shown = saved(page)
    event = club.Event(FOURTEEN, shown.rules, "rotating", seed=shown.seed).draw()
    absent = event.sittings[0].tables[2].names[0]
    enter_result(page, 0, 132, 28)
    enter_result(page, 1, 8, 60)
    expect(page.locator(".banner")).to_contain_text("1 table is still playing.")
    open_table(page, 2).get_by_text("Somebody did not come").tap()
    page.get_by_role("checkbox", name=absent).tap()
    tap(page, "Record the forfeit")
    expect(page.get_by_text(f"Forfeited by {absent}.")).to_be_visible()
    tap(page, "Entrants")
    page.get_by_label("A latecomer").fill("Zoe")
    tap(page, "Add")
    expect(page.get_by_role("button", name="Leaves: Zoe")).to_be_visible()
    close(page)
    event = event.record(0, 0, (132, 28)).record(0, 1, (8, 60)).forfeit(0, 2, [absent]).join("Zoe")

    for sitting in (1, 2):
        draw(page, sitting + 1)
        event = event.draw()
        for table in range(3):
            enter_result(page, table, *(scores := (100 + sitting, 17 * table + sitting)))
            event = event.record(sitting, table, scores)
    page.get_by_label("The tables of").select_option(label="Sitting 1")
    expect(page.locator(".match").first).to_contain_text("132")
    enter_result(page, 0, 28, 132)
    event = event.record(0, 0, (28, 132))

    assert saved(page) == event
    assert standings(page) == [
        [
            *map(
                str,
                (it.place, it.name, it.wins, it.losses, signed(it.margin), it.points_for, it.points_against),
            )
        ]
        for it in event.standings
    ]
    assert_accessible(page)
    assert_controls_are_large(page)
    tap(page, "Print")
    assert downloaded(page, "Save the standings as CSV").read_bytes() == club.to_csv(event).encode()
    close(page)

    tap(page, "Season")
    page.get_by_role("link", name="Start the next night").tap()
    expect(page.get_by_label("Names")).to_have_value("\n".join([*FOURTEEN, "Zoe"]))
    tap(page, "Start the night", "Make the first draw", "Season")
    expect(page.get_by_role("dialog")).to_contain_text("2 nights")


@pytest.mark.parametrize(
    ("typed", "answers", "names"),
    [
        ("Ana, Ben;Cy\tDi", [], "Ana Ben Cy Di"),
        ("1. Ana\r\n2) Ben,\n\n- Cy\n4\tDi \n5.\u2060 \u2060Eva", [], "Ana Ben Cy Di Eva"),
        ("Ana, Ben\nCy, Di", ["Commas and tabs separate names"], "Ana Ben Cy Di"),
        ("Ana,B\nCy,D", ["Each line is one name"], "Ana,B Cy,D"),
        ("Ana\nBen\nANA\nana", ["It is the same one"] * 2, "Ana Ben"),
        ("José\nJose", ["They are two"], "José Jose"),
    ],
)
def test_a_list_is_read_however_it_was_typed_and_a_doubt_is_asked_about(visit, typed, answers, names):
    page = visit("/club", PHONE)
    page.get_by_label("Names").fill(typed)
    page.reload()
    tap(page, "Start the night", *answers)
    expect(page.get_by_role("heading", name="Before the draw")).to_be_in_viewport()
    assert page.evaluate("scrollY") == 0
    assert saved(page).names == tuple(names.split())


def test_two_people_of_one_name_must_be_told_apart(visit):
    page = start_night(visit)
    tap(page, "Entrants")
    page.get_by_label("A latecomer").fill("ana")
    tap(page, "Add", "They are two")
    expect(page.get_by_text("Tell them apart first")).to_be_visible()
    page.get_by_label("Name 2").fill("Ana P.")
    tap(page, "They are two", "Leaves: Ana P.")
    expect(page.get_by_role("button", name="Comes back: Ana P.")).to_be_visible()


def write_points(phone, side, points):
    phone.get_by_role("button", name="Points for").nth(side).tap()
    phone.get_by_role("dialog").get_by_role("textbox").nth(side).fill(str(points))
    tap(phone, "Save the round")
    expect(phone.get_by_role("dialog")).to_have_count(0)


@pytest.mark.needs_server
def test_a_table_keeps_its_own_score_while_the_room_watches(visit, server):
    page = start_night(visit, ["Ana & Cy", "Ben & Di", HOSTILE_NAME, "Eva & Flo", "Gus & Hal"], "Swiss")
    event = saved(page)
    first, second = event.sittings[0].tables[1].names
    room, table = (visit(link_for(page, it), PHONE, owner=False) for it in ("The room", "Table 2"))
    wall = visit(f"{room.url}&view=projector", DESKTOP, owner=False)
    room.get_by_label("Where do I sit?").select_option(first)
    expect(room.locator(".where")).to_contain_text(f"Table 2Against {second}.")
    expect(table.get_by_role("heading", name="Sitting 1, table 2")).to_be_visible()
    write_points(table, 0, 60)
    expect(room.locator(".match").nth(1)).to_contain_text(f"Playing {first} 60")

    tap(page, "Set a time", "Start the clock")
    page.reload()
    for phone in (page, room, table, wall):
        expect(phone.get_by_role("timer")).to_contain_text("29:")
    with closing(sqlite3.connect(server.folder / FILE_NAME)) as sql, sql:
        sql.execute("UPDATE events SET ends = 1, version = version + 1")
    table.reload()
    tap(table, "End the match")
    table.get_by_role("dialog").get_by_role("button", name="End the match").tap()
    expect(table.get_by_role("heading", name="The match ended at time")).to_be_visible()
    expect(room.locator("tr.own")).to_contain_text("+60")
    tap(table, "Correct round 1")
    table.get_by_role("dialog").get_by_role("textbox").first.fill("45")
    tap(table, "Save the round")
    expect(wall.locator(".standings")).to_contain_text("+45")
    tap(room, first)
    expect(room.get_by_role("dialog")).to_contain_text(f"is above {first} on margin: +50 to +45.")
    for phone in (room, table, wall):
        assert_accessible(phone)
        assert_fits_width(phone)

    enter_result(page, 1, 3, 100)
    expect(table.get_by_text("The organiser has entered this table’s result")).to_be_visible()
    tap(page, "Codes")
    page.get_by_label("The code for").select_option(label="Table 2")
    expect(page.get_by_role("dialog")).to_contain_text("score sheet")
    tap(page, "Replace this link", "Replace")
    expect(table.get_by_role("heading", name="Nothing to show")).to_be_visible()
    expect(room.locator(".match").nth(1)).to_contain_text("100")
    forgive(table, "401")


def test_a_draw_whose_reply_is_lost_is_made_once_and_can_be_taken_back(visit):
    page, lost = start_night(visit, FOURTEEN[:4]), []
    enter_result(page, 0, 100, 0)

    def lose_the_first(route):
        if lost:
            return route.fallback()
        lost.append(route.fetch())
        return route.abort()

    if not hasattr(page, "tab"):  # the site's replies do not cross a network
        page.route("**/draw", lose_the_first)
    draw(page, 2)
    assert len(saved(page).sittings) == 2
    tap(page, "More", "Take back the latest draw")
    expect(page.get_by_role("button", name="Draw sitting 2")).to_be_visible()
    forgive(page, "ERR_FAILED")


@pytest.mark.needs_server
def test_a_result_waits_for_a_look_only_if_its_own_table_has_changed(visit):
    page = start_night(visit)
    other = page.context.new_page()
    other.goto(page.url)
    for table in (1, 0):
        open_table(page, 0).get_by_role("textbox").first.fill("100")
        page.get_by_role("textbox").last.fill(str(table))
        expect(other.locator(".banner")).to_contain_text("still playing" if table else "No table")
        enter_result(other, table, 177, 5)
        tap(page, "Save the result")
        if not table:
            expect(page.get_by_role("dialog")).to_contain_text("now says: 177 – 5")
            tap(page, "Save the result")
        expect(page.get_by_role("dialog")).to_have_count(0)
        expect(page.locator(".match b").nth(2)).to_have_text(str(table))
    forgive(page, "409")


@pytest.mark.parametrize(
    ("scores", "doubt"),
    [((1320, 28), "far past"), ((120, 110), "margin will be 0"), ((30, 7), "ends the match early")],
)
def test_an_unlikely_result_is_asked_about(visit, scores, doubt):
    page = start_night(visit)
    for field, score in zip(open_table(page, 0).get_by_role("textbox").all(), scores, strict=True):
        field.fill(str(score))
    tap(page, "Save the result")
    expect(page.get_by_role("dialog").last).to_contain_text(doubt)
    tap(page, "Correct it")
    expect(page.locator(".banner")).to_contain_text("2 tables are still playing")


def test_terms_outlast_a_reload_are_asked_about_if_they_do_not_suit_and_can_be_changed(visit):
    page = visit("/club", PHONE)
    page.get_by_label("Names").fill("Ana & Cy\nBen & Di\nCy y Ana")
    page.get_by_label("The night’s name").fill("Pairs")
    page.reload()
    tap(page, "Start the night", "It is the same one")
    expect(page.get_by_role("dialog")).to_contain_text("Ana & Cy looks like a pair")
    tap(page, "Go on", "More")
    page.get_by_role("link", name="Change the names or the rules").tap()
    page.get_by_label("Round robin").tap()
    page.reload()
    tap(page, "Save", "Make the first draw")
    expect(page.get_by_role("heading", name="Pairs")).to_be_visible()
    enter_result(page, 0, 100, 0)
    expect(page.locator(".banner")).to_contain_text("Sitting 1 of 1The round robin is over. In first place:")


@pytest.mark.needs_server
def test_a_table_s_phone_follows_the_draw_and_a_result_that_is_undone_later_is_pointed_out(visit):
    page = start_night(visit, ["Ana & Cy", "Ben & Di"], "Swiss")
    table = visit(link_for(page, "Table 1"), PHONE, owner=False)
    expect(table.get_by_role("heading", name="Sitting 1, table 1")).to_be_visible()
    tap(page, "More", "Take back the latest draw")
    expect(table.get_by_text("will open here after the draw")).to_be_visible()
    tap(page, "Make the first draw")
    write_points(table, 0, 110)
    draw(page, 2)
    expect(table.get_by_text("This is an earlier match.")).to_be_visible()
    tap(table, "Undo")
    table.get_by_role("dialog", name="Change an earlier match?").get_by_role("button", name="Undo").tap()
    tap(page, "Sitting 1, table 1: its result was taken back")
    expect(page.get_by_role("dialog", name="Table 1")).to_be_visible()
    table.get_by_role("link", name="The next match at table 1").tap()
    expect(table.get_by_role("heading", name="Sitting 2, table 1")).to_be_visible()
    forgive(table, "404")


def test_the_winners_stay_on_and_a_swap_takes_somebody_from_the_queue(visit):
    page = start_night(visit, FOURTEEN[:4], "Winners stay on")
    event = saved(page)
    (winner, loser), (first, second) = event.sittings[0].tables[0].names, event.queue
    enter_result(page, 0, 100, 0)
    tap(page, "Fill the free tables")
    expect(page.locator(".queue li")).to_have_text([second, loser])
    tap(page, "Swap")
    page.get_by_label("This one").select_option(first)
    page.get_by_label("Changes places with").select_option(second)
    page.get_by_role("dialog").get_by_role("button", name="Swap", exact=True).tap()
    expect(page.locator(".match")).to_contain_text(f"{winner} v {second}")


def test_a_saved_night_opens_and_prints_and_fits_large_text(visit):
    page = visit("/club", PHONE)
    page.locator("[type=file]").set_input_files(SAMPLE)
    expect(page.get_by_role("heading", name="Tuesday night")).to_be_visible()
    page.evaluate("document.documentElement.style.fontSize = '200%'; window.print = () => {}; null")
    assert_fits_width(page)
    tap(page, "Print")
    for label, part, count in (
        ("draw", ".match", 3),
        ("table slips", ".slip", 3),
        ("standings", "tbody tr", 15),
    ):
        tap(page, f"Print the {label}")
        expect(page.locator(f".paper {part}")).to_have_count(count)
    page.emulate_media(media="print")
    expect(page.locator(".paper")).to_be_visible()
    expect(page.locator("main")).to_be_hidden()
