// The home page's routes.
import { AT_ONCE, seated } from "../ui/api.js";
import { get, post, remove } from "../ui/transport.js";

export { checkRules, claimSeats, createTable, info, player, tableSummary } from "../ui/api.js";

export const matches = (before) => get("/player/matches", { query: { limit: 50, before } });
export const forgetMatch = (id) => remove(`/player/matches/${id}`);
export const deleteTable = (id) => remove(`/tables/${id}`, seated(id));

export const previewRecord = (file) => post("/records/preview", file);
export const openRecord = (file, seating) => post("/records", file, { query: { ...seating, ...AT_ONCE } });

export const deviceLink = () => post("/player/link", {});
export const joinPlayer = (player) => post("/player/join", { player });
export const becomeOwner = (owner, merge) => post("/player/owner", { owner, merge });
export const disconnect = () => post("/player/disconnect", {});
export const separate = (join) => post("/player/separate", { join });
