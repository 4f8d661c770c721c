// The routes of history and progress.
import { AT_ONCE } from "../ui/api.js";
import { post, remove } from "../ui/transport.js";

export { deleteTable, info, player } from "../ui/api.js";

export const forgetMatch = (id) => remove(`/player/matches/${id}`);

export const previewRecord = (file) => post("/records/preview", file);
export const openRecord = (file, seating) => post("/records", file, { query: { ...seating, ...AT_ONCE } });

export const deviceLink = () => post("/player/link", {});
export const disconnect = () => post("/player/disconnect", {});
export const separate = (join) => post("/player/separate", { join });
