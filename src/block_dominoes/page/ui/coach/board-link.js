// Links to the analysis board. A position holds no names, so this browser hands them over by itself.
import { linkButton } from "../controls.js";
import { t } from "../language.js";
import { recall, remember } from "../storage.js";

export function boardLink(position, names, label = t("Analyse"), look = ".grow") {
  const onclick = () => remember("analysed", { position, names });
  return linkButton(label, `/analyse#${position}`, look, { onclick });
}

/** The `names` that came with this position. */
export function handedOver(position) {
  const last = recall("analysed", {});
  return last.position === position ? last : {};
}

/** Note what was on the board when this table was dealt from it. */
export const keepBoard = (table, board) => remember(`board.${table}`, board);

/** The way back from a table that this browser dealt from the board. Any other table has none. */
export function backToBoard(table) {
  const board = recall(`board.${table}`);
  if (!board) return null;
  const link = boardLink(board.position, board.names, t("Back to the board"), ".primary");
  return Object.assign(link, { id: "onward" });
}
