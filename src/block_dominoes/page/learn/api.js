// The course's routes.
import { get, post } from "../ui/transport.js";

export { player } from "../ui/api.js";

export const lessons = () => get("/lessons");
export const lessonStep = (id, step) => get(`/lessons/${id}/${step}`);
export const guidedStep = (step, ends) => get(`/guided-round/${step}`, { query: { end: ends } });
export const finishLessons = (lessons) => post("/player/lessons", { lessons });
