// The analysis board. The address's fragment holds the position; without one, the page asks for it.
import { handedOver } from "../ui/coach/board-link.js";
import { $, fill, h } from "../ui/dom.js";
import { history, location } from "../ui/host.js";
import { t } from "../ui/language.js";
import { addMasthead, deadEnd } from "../ui/masthead.js";
import * as api from "./api.js";
import { showEntry } from "./entry.js";
import { Lines } from "./lines.js";
import { linesOf, splitLink } from "./link.js";
import { showBoard } from "./screen.js";

/** Open the board on a position that has just been entered. Going back returns to what was there before. */
function begin(state, names) {
  history.pushState(null, "", `#${state.position}`);
  const lines = new Lines(names);
  showBoard(lines, lines.add(state), edit);
}

/** Ask for a position, starting from as much of this text as can be read. */
async function edit(position, names, refusal) {
  const parts = position && api.draft(position).catch((error) => void (refusal ??= error));
  const [info, draft] = await Promise.all([api.info(), parts]);
  showEntry(info, { ...draft, names }, refusal, begin);
}

/** Gives whether all of them are possible. */
async function addVariations(lines, positions) {
  let areWhole = true;
  for (const position of positions) {
    await lines.load({ position }).catch((error) => error.status === 422 ? areWhole = false : Promise.reject(error));
  }
  return areWhole;
}

async function start() {
  const link = location.hash.slice(1), [position, variations] = splitLink(link);
  if (!position) return edit();
  const lines = new Lines((history.state ?? handedOver(link)).names);
  fill($("main"), h("p.card", { role: "status" }, t("Setting out the tiles…")));
  try {
    const state = await api.board({ position }, lines.names);
    const areWhole = await addVariations(lines, linesOf(state.position, variations));
    showBoard(lines, lines.add(state), edit);
    if (!areWhole) $("main").prepend(h("p.note", { role: "alert" }, t("A variation in this link could not be read.")));
  } catch (error) {
    if (error.status !== 422) throw error;
    await edit(position, lines.names, error);
  }
}

addMasthead();
addEventListener("popstate", () => location.reload());
start().catch((error) => fill($("main"), deadEnd(error.message)));
