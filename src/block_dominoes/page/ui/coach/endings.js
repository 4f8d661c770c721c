// How the round ends after a move, as a bar and as a table.
import { h } from "../dom.js";
import { tc } from "../language.js";
import { moveText } from "./move-text.js";
import { percent, UNITS } from "./units.js";

const LABELS = {
  out: tc("ending", "Go out"),
  block_won: tc("ending", "Win a block"),
  block_tied: tc("ending", "Tie"),
  block_lost: tc("ending", "Lose a block"),
  beaten: tc("ending", "Opponent out"),
};
const LEAST_LABELLED = 0.14;

let isKeyOpen = false;

const swatch = (kind, text) => h("span.ending", { "data-kind": kind }, text);

export function endingsBar(endings) {
  const possible = endings.filter(({ chance }) => chance > 0);
  function part({ kind, chance }) {
    const node = swatch(kind, chance >= LEAST_LABELLED && percent(chance));
    node.style.flexGrow = 100 * chance;
    return node;
  }
  const label = possible.map(({ kind, chance }) => `${LABELS[kind]} ${percent(chance)}`).join(", ");
  return h("span.endings", { role: "img", "aria-label": label }, possible.map(part));
}

/** What the bars' colours mean and, folded away, each move's chances and mean points in full. */
export function endingsKey(hints, unit) {
  const occurs = (kind) => hints.some(({ endings }) => endings.some((it) => it.kind === kind && it.chance > 0));
  const kinds = Object.keys(LABELS).filter(occurs);
  function cell({ endings }, kind) {
    const { chance, points } = endings.find((it) => it.kind === kind);
    const mean = unit === "points" && h("span.muted.item", UNITS.points.figure(points));
    return h("td", chance > 0 ? [percent(chance), mean] : "–");
  }
  const row = (hint) => h("tr", h("th", { scope: "row" }, moveText(hint.move)), kinds.map((kind) => cell(hint, kind)));
  return h(
    "details.key",
    { open: isKeyOpen, ontoggle: ({ target }) => isKeyOpen = target.open },
    h("summary", kinds.map((kind) => h("span", swatch(kind), LABELS[kind]))),
    h(
      "table.sheet",
      h("caption.muted", UNITS[unit].endings),
      h("thead", h("tr", h("th", tc("noun", "Move")), kinds.map((kind) => h("th", { scope: "col" }, LABELS[kind])))),
      h("tbody", hints.map(row)),
    ),
  );
}
