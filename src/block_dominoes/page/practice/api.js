// The practice page's routes.
import { get, post } from "../ui/transport.js";

export { player } from "../ui/api.js";

export const drill = (seed) => get("/practice/drill", { query: { seed } });
export const dailyPuzzle = () => get("/practice/daily");
export const puzzle = (query) => get("/practice/puzzle", { query });
export const answerPuzzle = (answer) => post("/player/puzzle", answer);
export const mistake = () => get("/player/mistake");
export const answerMistake = (answer) => post("/player/mistake", answer);
