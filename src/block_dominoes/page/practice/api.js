// The practice page's routes.
import { get, post } from "../ui/transport.js";

export { info, player } from "../ui/api.js";

export const drill = (seed) => get("/practice/drill", { query: { seed } });
export const dailyPuzzle = () => get("/practice/daily");
export const puzzle = (query) => get("/practice/puzzle", { query });
export const answerPuzzle = (answer) => post("/player/puzzle", answer);
export const mistake = (game) => get("/player/mistake", { query: { game } });
export const answerMistake = (answer, game) => post("/player/mistake", answer, { query: { game } });
