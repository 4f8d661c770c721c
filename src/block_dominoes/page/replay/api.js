// The replay's routes.
import { seated } from "../ui/api.js";
import { get } from "../ui/transport.js";

export { tableRound, tableSheet } from "../ui/api.js";

export const positions = (id, round) => get(`/tables/${id}/positions/${round}`, seated(id));
