// Which lessons this player has finished.
import { recall, remember } from "../shared/storage.js";

/** Resolves to the lessons' ids. */
export function finishedLessons() {
  const ids = recall("lessons");
  return Promise.resolve(Array.isArray(ids) ? ids : []);
}

export async function finishLesson(id) {
  remember("lessons", [...new Set([...await finishedLessons(), id])]);
}
