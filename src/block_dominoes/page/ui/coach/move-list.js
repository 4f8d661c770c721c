// The coach's list of moves.
import { h } from "../dom.js";
import { tc } from "../language.js";
import { tile } from "../tiles.js";
import { endingsBar, endingsKey } from "./endings.js";
import { moveText } from "./move-text.js";
import { UNITS } from "./units.js";

/**
 * Moves with their figures, reasons and endings, as buttons that call `mark(move)`. The `chosen` one starts marked.
 * With `onplay`, pointing at a move marks it, and pressing it plays it.
 */
export function moveList({ hints, unit = "points" }, mark, chosen, played, onplay) {
  function pick(move) {
    if (!onplay) rows.forEach((row, index) => row.ariaPressed = hints[index].move === move);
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
        h("span.muted.clause", reason),
      ),
    );
  });
  pick(chosen);
  const list = h("div.moves", { role: "group", "aria-label": UNITS[unit].moves }, rows);
  return h("div", list, hints[0].endings?.length > 0 && endingsKey(hints, unit));
}
