// The lines side by side: a row for each, and a column for each turn. A variation starts where it parts.
import { moveText } from "../ui/coach/move-text.js";
import { UNITS } from "../ui/coach/units.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { shownName } from "../ui/words.js";

export function variations(board, shown) {
  const { names } = shown.state;
  const drawn = new Set([board.lines.root]);
  function chip(step, row) {
    const { turn: { seat, move, false_pass }, depth, grade } = step;
    const isMistake = grade?.verdict === "mistake";
    const node = h(
      `button${seat === shown.state.seat ? ".own" : ""}`,
      { "aria-current": step === shown && "step", "data-verdict": grade?.verdict, onclick: () => board.go(step) },
      h("span.muted.clipped", `${depth}. ${shownName(names[seat])}`),
      h(
        "span",
        false_pass ? t("false pass") : moveText(move),
        isMistake && h("span", { role: "img", "aria-label": ` ${t("mistake")}` }, "?"),
      ),
      grade && h("span.muted", UNITS[grade.unit].figure(grade.points)),
    );
    node.style.gridArea = `${row + 1} / ${depth}`;
    drawn.add(step);
    return node;
  }
  const fresh = (leaf) => leaf.path.filter((step) => !drawn.has(step));
  return board.lines.root.leaves.map((leaf, row) => fresh(leaf).map((step) => chip(step, row)));
}
