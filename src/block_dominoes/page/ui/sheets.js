// The sheets that this browser may open.
import * as api from "./api.js";
import { tn } from "./language.js";
import { onStatus } from "./notices.js";
import { keepSheetToken, sheetToken } from "./secrets.js";
import { sidesOf, versus } from "./sides.js";
import { recall } from "./storage.js";
import { listed, number } from "./words.js";

function entryOf(summary) {
  const { id, teams, scores, rounds, updated } = summary;
  const sides = sidesOf(summary);
  const played = tn("{count} round", "{count} rounds", rounds);
  return {
    href: `/referee#sheet=${id}`,
    title: (teams ? versus : listed)(sides.map(({ name }) => name)),
    detail: `${sides.map(({ seat }) => number(scores[seat])).join(" – ")} · ${played}`,
    updated,
    // Only whoever started a sheet may delete it; somebody with a link just forgets it.
    remove: () => api.deleteSheet(id).catch(onStatus([401, 403, 404])).then(() => keepSheetToken(id, undefined)),
  };
}

export async function listSheets() {
  const { sheets: owned } = await api.ownSheets();
  const fetchOne = (id) => api.sheetSummary(id).catch(onStatus([401, 404], () => keepSheetToken(id, undefined)));
  const others = Object.keys(recall("sheets", {})).filter((id) => sheetToken(id) && !owned.some((it) => it.id === id));
  const found = [...owned, ...await Promise.all(others.map(fetchOne))].filter(Boolean);
  return found.sort((one, other) => other.updated - one.updated).map(entryOf);
}
