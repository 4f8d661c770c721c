// The owner's routes.
import { get, remove } from "../ui/transport.js";

export const overview = () => get("/owner");
export const stored = (kind, before) => get(`/owner/${kind}`, { query: { before } });
export const discard = (kind, id) => remove(`/owner/${kind}/${id}`);
