// The course's routes.
import { get, post } from "../ui/transport.js";

export { player } from "../ui/api.js";

export const lessons = (game) => get("/lessons", { query: { game } });
export const lessonStep = (id, step, game) => get(`/lessons/${id}/${step}`, { query: { game } });
export const guidedStep = (step, ends) => get(`/guided-round/${step}`, { query: { end: ends } });
export const finishLessons = (lessons) => post("/player/lessons", { lessons });
