// A night on a phone or a desk: the sitting and its tables, beside the standings. Only the organiser has controls.
import { clock } from "../ui/clock.js";
import { button, linkButton, OPENS, select } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { HAS_SERVER } from "../ui/host.js";
import { t } from "../ui/language.js";
import { announce, attempt } from "../ui/notices.js";
import { capital } from "../ui/words.js";
import * as api from "./api.js";
import { dayOf, entrantCount, titleOf } from "./night.js";
import { enterResult } from "./results.js";
import { meanings, scroller, showEntrant, standingsTable } from "./standings.js";
import { headingOf, isFinished, isOver, nameChooser, ownName, progressOf, tableCards } from "./tables.js";
import { showClock, tools } from "./tools.js";

function drawLabel({ state: { sittings }, hasSittings }) {
  if (!sittings) return t("Make the first draw");
  return hasSittings ? t("Draw sitting {number}", { number: sittings + 1 }) : t("Fill the free tables");
}

/** What the room is doing, with the organiser's next step. */
function banner(night, draw) {
  const { state, deadline, isOrganiser } = night;
  const isPlaying = !state.tables.every(isFinished);
  const mayTime = isOrganiser && isPlaying && night.hasSittings;
  const ownTable = state.tables.some((table) => table.number === state.own_table && !isFinished(table));
  function reopened(table) {
    const label = t("{earlier}, table {table}: its result was taken back", {
      earlier: headingOf({ ...state, last_sitting: null, sitting: table.sitting }),
      table: table.number + 1,
    });
    return button(label, () => enterResult(night, table), ".next", OPENS);
  }
  const timeLabel = deadline === null ? t("Set a time") : t("Change the time");
  return [
    h("div.row.wrap", h("h2.grow", headingOf(state)), isPlaying && deadline !== null && clock(deadline)),
    h("p", progressOf(state)),
    isOrganiser && !isPlaying && !isOver(state) && state.no_draw && h("p", `${capital(state.no_draw)}.`),
    isOrganiser && state.reopened.map(reopened),
    ownTable &&
    linkButton(
      t("Keep score at table {table}", { table: state.own_table + 1 }),
      `${night.address}&table=${night.token}`,
    ),
    state.own_table !== null && !state.sittings && h("p", t("This table’s score sheet will open here after the draw.")),
    isOrganiser && !state.no_draw && h("button.next", { onclick: () => draw(state.version) }, drawLabel(night)),
    mayTime && button(timeLabel, () => showClock(night), "", OPENS),
  ];
}

/** The choice of an earlier sitting. Like the choice of a name, it is left alone while it has not changed. */
function sittingChooser(night) {
  const look = attempt(() => night.lookAt(chooser.value ? +chooser.value : null));
  const chooser = select({ "aria-label": t("The tables of"), onchange: look }, []);
  function show() {
    const { sittings } = night.state;
    const earlier = [...Array(night.hasSittings ? Math.max(sittings - 1, 0) : sittings).keys()].reverse();
    if (chooser.length !== earlier.length + 1 || chooser.options[0].text !== headingOf(night.state)) {
      const options = earlier.map((sitting) => new Option(headingOf({ ...night.state, sitting }), sitting));
      chooser.replaceChildren(new Option(headingOf(night.state), ""), ...options);
    }
    chooser.hidden = !earlier.length;
  }
  return { element: chooser, show };
}

/** Gives the function that draws it. */
export function nightScreen(night, main) {
  const [top, felt, row, cards] = [h("div"), h("section.felt.stack.banner"), h("div.tools"), h("div.stack")];
  const [table, key] = [scroller(), h("div.stack")];
  const [where, sittings] = [nameChooser(draw), sittingChooser(night)];
  const drawNext = attempt((version) => night.change(api.draw, {}, version));
  const hint = night.isOrganiser && h("p.muted", t("Tap a table to enter or correct its result."));
  const tables = h("section.stack", h("div.row.wrap", h("h2.grow", t("Tables")), sittings.element), cards, hint);
  const standings = h(
    "section.card.stack.ranks",
    h("h2", t("Standings")),
    table,
    h("p.muted", t("Tap a name to see its sums, and why it has that place.")),
    h("details", h("summary", t("What the columns mean")), key),
  );
  let said;

  function draw() {
    const { state, isOrganiser } = night;
    const count = entrantCount(state.present.length);
    const about = [dayOf(state), state.format_name, t("To {target}", state.rules), count];
    fill(top, h("h1", titleOf(state)), h("p.muted.facts", about.map((it, at) => [at > 0 && " · ", h("span", it)])));
    where.show(state);
    sittings.show();
    refill(felt, banner(night, drawNext));
    refill(row, tools(night));
    tables.hidden = !state.sittings;
    refill(cards, tableCards(night.earlier ?? state, isOrganiser && ((it) => enterResult(night, it))));
    const onpick = (name) => showEntrant(night, name);
    refill(table, standingsTable(state.standings, { left: state.left, own: ownName(state), onpick }));
    fill(key, meanings(state.standings));
    if (said !== (said = `${headingOf(state)}. ${progressOf(state)}`)) announce(said);
  }

  const first = night.isOrganiser ? [felt, row, tables] : [where.element, felt, tables, row];
  const alone = t("Codes for the players’ phones need a computer that runs the Block Dominoes server.");
  fill(main, top, h("div.columns", h("div.stack", first), standings), !HAS_SERVER && h("p.muted", alone));
  return draw;
}
