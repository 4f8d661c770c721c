// The table's routes. `at` is a table's `id` with a seat's `token`.
import { AT_ONCE, seated } from "../ui/api.js";
import { get, post, socket } from "../ui/transport.js";

export { claimSeats, createTable, deleteTable, info, tableSheet, tableSummary } from "../ui/api.js";

export const health = (signal) => get("/health", { signal });

export const preview = (id, invite) => post(`/tables/${id}/preview`, { invite });
export const join = (id, body) => post(`/tables/${id}/join`, body, { query: AT_ONCE });
export const rejoin = (id, body) => post(`/tables/${id}/rejoin`, body, { query: AT_ONCE });
export const tokens = (id) => post(`/tables/${id}/tokens`, {}, seated(id));

export const live = (at) => socket(`/tables/${at.id}/live`, { token: at.token });
export const state = (at) => get(`/tables/${at.id}`, { ...at, query: AT_ONCE });
export const count = (at) => get(`/tables/${at.id}/count`, at);
export const hint = (at) => get(`/tables/${at.id}/hint`, at);
export const inviteLink = (at, invite) => post(`/tables/${at.id}/invite`, { invite }, at);
export const rejoinLink = (at, { seat, rejoin }) => post(`/tables/${at.id}/seats/${seat}/rejoin`, { rejoin }, at);
export const replaceInvite = (at, key) => post(`/tables/${at.id}/invite/replace`, { key }, at);
export const abandon = (at) => post(`/tables/${at.id}/abandon`, {}, at);
export const leave = (at) => post(`/tables/${at.id}/leave`, {}, at);
export const rematch = (at) => post(`/tables/${at.id}/rematch`, {}, { ...at, query: AT_ONCE });
export const swap = (at, round) => post(`/tables/${at.id}/swap`, { round }, { ...at, query: AT_ONCE });

// These answer with the seat's state.
const change = ({ token }) => ({ token, query: AT_ONCE, signal: AbortSignal.timeout(20_000) });
export const rename = (at, name) => post(`/tables/${at.id}/name`, { name }, change(at));
export const giveSeat = (at, { seat, player }) => post(`/tables/${at.id}/seats/${seat}`, { player }, change(at));
export const arrange = (at, order) => post(`/tables/${at.id}/arrange`, { order }, change(at));
export const start = (at) => post(`/tables/${at.id}/start`, {}, change(at));
export const allowAids = (at, agree) => post(`/tables/${at.id}/aids`, { agree }, change(at));
export const move = (at, body) => post(`/tables/${at.id}/moves`, body, change(at));
export const takeBack = (at, version) => post(`/tables/${at.id}/takeback`, { version }, change(at));
export const handOver = (at, version) => post(`/tables/${at.id}/partner-leads`, { version }, change(at));
export const nextRound = (at, round) => post(`/tables/${at.id}/next`, { round }, change(at));
export const call = (at, seat) => post(`/tables/${at.id}/seats/${seat}/call`, {}, change(at));
export const here = (at) => post(`/tables/${at.id}/here`, {}, change(at));
export const standIn = (at, seat) => post(`/tables/${at.id}/seats/${seat}/stand-in`, {}, change(at));
export const reclaim = (at) => post(`/tables/${at.id}/reclaim`, {}, change(at));
export const sit = (at, body) => post(`/tables/${at.id}/sit`, body, change(at));
export const say = (at, { room, ...body }) => post(`/tables/${room}/talk`, body, change(at));
export const changeGame = (at, rules) => post(`/tables/${at.id}/game`, { rules }, change(at));
export const drawForSeats = (at) => post(`/tables/${at.id}/draw`, {}, change(at));
export const setTerms = (at, terms) => post(`/tables/${at.id}/room`, terms, change(at));
export const removeMember = (at, member) => post(`/tables/${at.id}/members/${member}/remove`, {}, change(at));
