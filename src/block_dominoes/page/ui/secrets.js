// The secrets that this browser holds.
import { goTo } from "./address.js";
import { askToKeep, recall, remember } from "./storage.js";

export const newKey = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, "0")).join("");

/** The secret that makes this browser a player. It is made on first use, and never put in an address. */
export function playerKey() {
  if (!/^[0-9a-f]{32}$/.test(recall("player"))) remember("player", newKey());
  return recall("player");
}

/** The tokens that this browser holds for a table: one, or one for each person who shares the device. */
export const tokensOf = (id) => recall("tables", {})[id] ?? [];

export function keepTokens(id, tokens) {
  const { [id]: _, ...others } = recall("tables", {});
  const held = [...new Set(tokens.filter(Boolean))];
  if (held.length) askToKeep();
  remember("tables", held.length ? { ...others, [id]: held } : others);
}

/** Keep the tokens of a table that has just been made, and go to it (or to another `page` of it). */
export function goToTable({ id, token, tokens = [] }, page = "/t/") {
  keepTokens(id, [token, ...tokens]);
  return goTo(page + id);
}

export const sheetToken = (id) => recall("sheets", {})[id];
export const keepSheetToken = (id, token) => remember("sheets", { ...recall("sheets", {}), [id]: token });

/** The token of a club night's latest link, or of one `table`'s. It is null for a night that was opened with none. */
export const eventToken = (id, table = "") => recall("events", {})[`${id}/${table}`];
export const keepEventToken = (id, token, table = "") =>
  remember("events", { ...recall("events", {}), [`${id}/${table}`]: token });
