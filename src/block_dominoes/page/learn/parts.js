// What the contents and a lesson share.
import { fill, h, svg } from "../ui/dom.js";
import { location } from "../ui/host.js";
import { t } from "../ui/language.js";
import { recall } from "../ui/storage.js";

const SLOW_MS = 3000;
const WHY_SLOW = t("This is taking a while. The very first time, the computer needs up to a minute to get ready.");

/** The game for the lessons on partners play: the one in the address, or else the player's own. */
export const ownGame = () => new URLSearchParams(location.search).get("game") ?? recall("game");
/** The address of a lesson, or of the contents, which keeps to a game that was chosen. */
export const inCourse = (id) => `/learn${id ? `/${id}` : ""}${location.search}`;

export const tick = () =>
  svg("svg.icon.tick", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: "M6 12.5l4 4 8-9" }));

/** A line that says what is awaited, and why if that takes long. */
export function waiting(text) {
  const line = h("p.muted", { role: "status" }, text);
  setTimeout(fill, SLOW_MS, line, WHY_SLOW);
  return line;
}

export const failed = (error, retry) => [
  h("p.error", { role: "alert" }, error.message),
  h("button.primary", { onclick: retry }, t("Try again")),
];
