// The routes that only the site has.
import { get, post, remove } from "../ui/transport.js";

export const save = () => get("/saved", { file: true });
export const preview = (file) => post("/saved/preview", file, { isLarge: true });
export const restore = (file) => post("/saved", file, { isLarge: true });
export const startAfresh = () => remove("/saved");
