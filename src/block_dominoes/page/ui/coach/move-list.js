// The coach's list of moves.
import { fill, h } from "../dom.js";
import { t, tc } from "../language.js";
import { tile } from "../tiles.js";
import { endingsBar, endingsKey } from "./endings.js";
import { figuresOf } from "./ideas.js";
import { moveText, unbroken } from "./move-text.js";
import { percent, UNITS } from "./units.js";

/**
 * Moves with their figures, reasons and endings, as buttons that call `mark(move)`. The `chosen` one starts marked.
 * With `onplay`, pointing at a move marks it, and pressing it plays it.
 */
export function moveList({ hints, unit, names }, mark, chosen, played, onplay) {
  const sequel = h("p.muted.continuation");
  function pick(move) {
    if (!onplay) rows.forEach((row, index) => row.ariaPressed = hints[index].move === move);
    const { continuation = [] } = hints.find((hint) => hint.move === move) ?? {};
    const turns = continuation.map((it) => `${names[it.seat]}: ${moveText(it.move)} (${percent(it.chance)})`);
    fill(
      sequel,
      turns.length > 0 && [h("b", t("Likely after {move}", { move: moveText(move) })), unbroken(turns.join(" → "))],
    );
    mark(move);
  }
  const best = hints.filter((hint) => hint.rank === 1).length > 1 ? tc("a move", "equal best") : tc("a move", "best");
  const rows = hints.map(({ move, rank, reason, for_match, points, endings = [] }) => {
    const tags = [
      hints.length > 1 && rank === 1 && best,
      for_match && tc("a move", "best for the match"),
      move === played && tc("a move", "played"),
    ];
    const point = () => pick(move);
    return h(
      "button",
      onplay ? { onclick: () => onplay(move), onmouseenter: point, onfocus: point } : { onclick: point },
      move === "pass" ? h("span") : h("span", { "aria-hidden": "true" }, tile(move.slice(0, 3), { upright: true })),
      h(
        "span",
        h(
          "span.row",
          h("span.grow", moveText(move), tags.map((tag) => tag && [" ", h("span.badge", tag)])),
          " ",
          points !== null && UNITS[unit].figure(points),
        ),
        endings.length > 0 && endingsBar(endings),
        h("span.clause", reason),
      ),
    );
  });
  pick(chosen);
  const list = h("div.moves", { role: "group", "aria-label": UNITS[unit].moves });
  fill(list, rows.map((row, at) => h("div.ranked", row, figuresOf(hints[at]))));
  return h("div", list, hints[0].endings?.length > 0 && endingsKey(hints, unit), sequel);
}
