// The score keeper's routes. `at` is a sheet's `id` with a `token` for it.
import { playerKey } from "../ui/secrets.js";
import { recall } from "../ui/storage.js";
import { get, post, remove, socket } from "../ui/transport.js";

export { info, ownSheets, sheetSummary } from "../ui/api.js";

export const mayPass = (rules, ends, tiles) => post("/referee/pass", { rules, ends, tiles });
export const createSheet = (terms) => post("/sheets", terms);
export const previewSheet = (file, query, signal) => post("/sheets/preview", file, { query, signal });
export const uploadSheet = (file, query) => post("/sheets/upload", file, { query });

export const live = ({ id, token }) =>
  socket(`/sheets/${id}/live`, { token, owner: recall("owner"), player: playerKey() });
export const state = ({ id, token }, round) => get(`/sheets/${id}`, { token, query: { round } });
export const draft = ({ id, token }, round, entries) => post(`/sheets/${id}/drafts`, { round, entries }, { token });
export const positions = ({ id, token }, round) => get(`/sheets/${id}/positions/${round}`, { token });
export const exported = ({ id, token }, query) => get(`/sheets/${id}/export`, { token, query, text: true });
export const links = ({ id, token }) => get(`/sheets/${id}/links`, { token });
export const makeLink = ({ id, token }, role) => post(`/sheets/${id}/links`, { role }, { token });
export const endLinks = ({ id, token }) => remove(`/sheets/${id}/links`, { token });
export const night = ({ id, token }) => get(`/sheets/${id}/event`, { token });
export const endMatch = ({ id, token }, body) => post(`/sheets/${id}/event`, body, { token });

// These answer with the sheet's state, which shows the round that is being followed.
const change = ({ token, following }, signal) => ({ token, signal, query: { round: following } });
export const edit = (at, body, signal) => post(`/sheets/${at.id}/edits`, body, change(at, signal));
export const undo = (at, body, signal) => post(`/sheets/${at.id}/undo`, body, change(at, signal));
export const redo = (at, body, signal) => post(`/sheets/${at.id}/redo`, body, change(at, signal));
export const agree = ({ id, token }, body, signal) => post(`/sheets/${id}/terms`, body, { token, signal });
