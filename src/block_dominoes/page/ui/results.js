// A finished round and the score sheet.
import * as api from "./api.js";
import { download, h } from "./dom.js";
import { t, tc, tn } from "./language.js";
import { shortNames } from "./names.js";
import { tileRow } from "./tiles.js";
import { number, signed } from "./words.js";

const OUT = tc("has no tiles left", "out");
const ENDINGS = {
  domino: tc("how a round ended", "domino"),
  block: tc("how a round ended", "block"),
  tie: tc("how a round ended", "tie"),
};
const pipCount = (count) => tn("{count} pip", "{count} pips", count);

/** A hand turned up, with its count if that is given. */
export const shownHand = (name, tiles, pips) =>
  h(
    "div.shown",
    shortNames(name),
    tiles.length ? tileRow(tiles, { upright: true }) : h("i", OUT),
    pips !== undefined && h("b", pipCount(pips)),
  );

/** Every hand and the boneyard turned up, and with an `outcome` the arithmetic. */
export const roundResult = (names, outcome, { hands, boneyard, explanation }) =>
  h(
    "div.result",
    hands.map((hand, seat) => shownHand(names[seat], hand, outcome?.pips?.[seat])),
    boneyard.length > 0 && shownHand(t("Boneyard"), boneyard),
    outcome && h("div.note", explanation.slice(1).map((text) => h("p", text))),
  );

/** A line for each of a side's items, such as "Penalty −10". */
export const itemLines = (items, seats) =>
  items.filter(({ seat }) => seats.includes(seat)).map(({ kind, label, points }) =>
    h(`small.item.${kind}`, h("span", label), kind !== "reset" && ` ${signed(points)}`)
  );

/** `label(row)` gives the first cell of a row. */
export function scoreSheet({ sides, names }, rows, label = (row) => row.round + 1) {
  const cell = (row, seats) =>
    h(
      "td",
      row.changes[seats[0]] !== 0 && h("span.muted", signed(row.changes[seats[0]]), " "),
      h("b", number(row.scores[seats[0]])),
      itemLines(row.extras, seats),
    );
  const line = (row) =>
    h(
      "tr",
      h("td", label(row), h("span.muted", ` ${ENDINGS[row.winner === null ? "tie" : row.kind]}`)),
      sides.map((side) => cell(row, side)),
    );
  const heading = (text) => h("th", { scope: "col" }, text);
  return h(
    "table.sheet.running",
    h(
      "thead",
      h("tr", heading(t("Round")), sides.map((side) => heading(shortNames(...side.map((seat) => names[seat]))))),
    ),
    h("tbody", rows.map(line)),
  );
}

export async function downloadRecord(id) {
  download(`dominoes-${id}.json`, await api.tableRecord(id));
}
