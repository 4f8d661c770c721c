// The home page's routes.
import { get, post } from "../ui/transport.js";

export { checkRules, createTable, info } from "../ui/api.js";

export const joinPlayer = (player) => post("/player/join", { player });
export const becomeOwner = (owner, merge) => post("/player/owner", { owner, merge });
export const rooms = () => get("/player/rooms");
