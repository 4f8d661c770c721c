// Which lessons this player has finished. The browser keeps a tick only until the server has it.
import { recall, remember } from "../ui/storage.js";
import * as api from "./api.js";

const unsent = () => Array.isArray(recall("lessons")) ? recall("lessons") : [];

/** Resolves to the lessons' ids. */
export async function finishedLessons() {
  const lessons = unsent();
  try {
    const player = await (lessons.length ? api.finishLessons(lessons) : api.player());
    remember("lessons", unsent().filter((id) => !lessons.includes(id)));
    return player.lessons;
  } catch {
    return lessons;
  }
}

export async function finishLesson(id) {
  remember("lessons", [...new Set([...unsent(), id])]);
  await finishedLessons();
}
