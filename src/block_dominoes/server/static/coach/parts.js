// What the coach's panel and pages share.
import { attempt } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { tile } from "../shared/tiles.js";
import { capital } from "../shared/words.js";
import { UNITS } from "./units.js";

/** Rounded, but 0% and 100% only for what is certain. */
export const percent = (chance) =>
  `${chance % 1 ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance}%`;

export const button = (label, action, kind = "") => h(`button.grow${kind}`, { onclick: attempt(action) }, label);
export const figure = (value, label) => h("p", h("b", value), " ", h("span.muted", label));
export const addStyles = () => document.head.append(h("link", { rel: "stylesheet", href: "/static/coach/coach.css" }));

/** Moves with their figures and reasons, as buttons that call `mark(move)`. The `chosen` one starts marked. */
export function moveList({ hints, unit = "points" }, mark, chosen, played) {
  function pick(move) {
    rows.forEach((row, index) => row.ariaPressed = hints[index].move === move);
    mark(move);
  }
  const rows = hints.map(({ move, rank, reason, for_match, ...hint }) => {
    const isEqual = hints.filter((other) => other.rank === rank).length > 1;
    const standing = rank === 1 ? (isEqual ? "equal best" : "best") : isEqual && "equal";
    const tags = [hints.length > 1 && standing, for_match && "wins the match more often", move === played && "played"];
    return h(
      "button",
      { onclick: () => pick(move) },
      move === "pass" ? h("span") : h("span", { "aria-hidden": "true" }, tile(move.slice(0, 3), { upright: true })),
      h("span", move, tags.map((tag) => tag && [" ", h("span.badge", tag)]), h("span.muted", capital(reason))),
      hint.points !== null && UNITS[unit].figure(hint.points),
    );
  });
  pick(chosen);
  return h("div.moves", { role: "group", "aria-label": UNITS[unit].moves }, rows);
}
