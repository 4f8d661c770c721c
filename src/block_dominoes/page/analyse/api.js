// The analysis board's routes.
import { AT_ONCE } from "../ui/api.js";
import { post } from "../ui/transport.js";

export { info } from "../ui/api.js";

export const entryForm = (rules, seat) => post("/analysis/form", { rules, seat });
export const draft = (position) => post("/analysis/draft", { position });
export const enter = (entry) => post("/analysis/entry", entry);
export const board = (source, names) => post("/analysis/board", { ...source, names });
export const analyse = (position, effort, names, signal) => post("/analysis", { position, effort, names }, { signal });
export const review = (position, names) => post("/analysis/review", { position, names });
export const playOut = (position) => post("/analysis/tables", { position }, { query: AT_ONCE });
