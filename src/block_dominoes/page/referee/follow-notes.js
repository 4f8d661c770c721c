// What is said about a followed round: its false passes, its result and its entries.
import { Board } from "../ui/board.js";
import { button, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/language.js";
import { tile } from "../ui/tiles.js";
import { capital, listed, number } from "../ui/words.js";
import { prose, steadyButton } from "./controls.js";
import { studyButtons } from "./exports.js";

/** Say that passes were false, with the layout as it was at the first. */
export function accuse(keeper, found) {
  const { round } = keeper.state;
  const [{ turn, tile: held, wind_back: entries }] = found;
  const mayWindBack = entries && keeper.mayWrite;
  const board = new Board({ still: true });
  board.element.classList.add("felt");
  const windBack = () => keeper.edit(round, { entries }).then(() => dialog.close());
  const dialog = openDialog(
    t("A false pass"),
    board.element,
    h("div.row.proof", tile(held, { upright: true }), h("div", found.map(({ text }) => h("p.grow", prose(text))))),
    mayWindBack && button(t("Wind back to that turn"), windBack, ".primary"),
    button(tc("after a false pass", "Play on"), () => dialog.close(), mayWindBack ? "" : ".primary"),
  );
  board.show(round.layout, { turn });
}

export function result(keeper) {
  const { round, rows, next, winner, standing } = keeper.state;
  const lines = rows.find((row) => row.round === round.index)?.explanation ?? [];
  return h(
    "section.card.stack",
    h(
      "div.sums",
      lines.map((line) => h("p", capital(line))),
      winner !== null && round.index + 1 === next && h("b", standing),
    ),
    h(
      "div.pairs",
      linkButton(t("See the scores"), keeper.address(), ".primary"),
      winner === null &&
        linkButton(t("Follow round {number}", { number: next + 1 }), keeper.address(next)),
    ),
    round.entries.length > 0 && studyButtons(keeper),
  );
}

export function findings(keeper) {
  const { false_passes, notes } = keeper.state.round;
  const look = (found) => button(tc("at a false pass", "Look"), () => accuse(keeper, [found]));
  return [
    false_passes.map((found) => h("div.note.row", h("p.grow", prose(found.text)), look(found))),
    notes.map((text) => h("p.note", prose(text))),
  ];
}

function entryText({ kind, value, points }, name) {
  if (kind === "played") {
    const [tile, end] = value.split(" on ");
    if (value === "pass") return t("{name}: pass", { name });
    return end ? t("{name}: {tile} on {end}", { name, tile, end }) : `${name}: ${tile}`;
  }
  if (kind === "shown") return t("{name}: shown {tile}", { name, tile: value });
  if (kind === "left") {
    if (!Array.isArray(value)) return tn("{name}: left {count} pip", "{name}: left {count} pips", value, { name });
    return value.length ? t("{name}: left {tiles}", { name, tiles: listed(value) }) : t("Went out: {name}", { name });
  }
  const text = {
    opened: t("Opened: {name}", { name }),
    blocked: t("Last tile: {name}", { name }),
    scored: t("Points for {name}", { name }),
    bonus: t("Bonus for {name}", { name }),
    penalty: t("Penalty for {name}", { name }),
  }[kind];
  return Number.isInteger(points ?? value) ? `${text}: ${number(points ?? value)}` : text;
}

/** `oncut(entries)` is given what stays when the round is taken back to one of its entries. */
export function entryList({ names, round: { entries } }, oncut) {
  const line = (entry, at) =>
    h(
      "li.row",
      h("span.grow", entryText(entry, names[entry.seat])),
      steadyButton("cut", t("Undo from here"), () => oncut(entries.slice(0, at)), ".quiet"),
    );
  return entries.length > 0 && h("details", h("summary", t("Every entry")), h("ol.list", entries.map(line)));
}
