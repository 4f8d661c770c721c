import * as api from "./api.js";

/** Have the player's rounds graded. `onstep` hears each report, and the last one is given, or `null`. */
export async function followProgress(onstep) {
  let progress = null;
  for (let before = Infinity;; before = progress.pending) {
    const next = await (progress ? api.gradeRounds() : api.progress()).catch(() => null);
    if (!next) return progress;
    progress = next;
    onstep?.(progress);
    if (!progress.pending || progress.pending >= before) return progress;
  }
}
