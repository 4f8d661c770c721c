// The routes that several screens call.
import { sheetToken, tokensOf } from "./secrets.js";
import { get, post, remove } from "./transport.js";

/** The query of a request that is answered without waiting for the bots' turns. */
export const AT_ONCE = { wait: false };
/** With this browser's first token for a table, or else just as a player or the owner. */
export const seated = (id) => ({ token: tokensOf(id)[0] });

export const info = () => get("/info");
export const checkRules = (rules, changes) => post("/rules", { rules, changes });

export const player = () => get("/player");
export const progress = (game) => get("/player/progress", { query: { game } });
export const gradeRounds = (game) => post("/player/progress", undefined, { query: { game } });

export const matches = (before) => get("/player/matches", { query: { limit: 50, before } });
export const createTable = (terms) => post("/tables", terms, { query: AT_ONCE });
export const tableSummary = (id) => get(`/tables/${id}/summary`, seated(id));
export const deleteTable = (id) => remove(`/tables/${id}`, seated(id));
export const tableSheet = (id) => get(`/tables/${id}/sheet`, seated(id));
export const tableRound = (id, round) => get(`/tables/${id}/rounds/${round}`, seated(id));
export const tableRecord = (id) => get(`/tables/${id}/record`, { ...seated(id), text: true });
/** Put a table in this player's history. Play goes on without that, and the home page tries again. */
export const claimSeats = (id) =>
  Promise.allSettled(tokensOf(id).map((token) => post(`/tables/${id}/claim`, undefined, { token })));

export const ownSheets = () => get("/sheets");
export const sheetSummary = (id, token = sheetToken(id)) => get(`/sheets/${id}/summary`, { token });
export const deleteSheet = (id) => remove(`/sheets/${id}`, { token: sheetToken(id) });
