import * as api from "./api.js";

/**
 * Have the player's rounds of a game graded, by default the latest one's. The last report is given, or `null`.
 * `onstep` hears each, and stops the work by giving `false`.
 */
export async function followProgress(onstep, game) {
  let progress = null;
  for (let before = Infinity;; before = progress.pending) {
    const next = await (progress ? api.gradeRounds(progress.game.id) : api.progress(game)).catch(() => null);
    if (!next) return progress;
    progress = next;
    if (onstep?.(progress) === false || !progress.pending || progress.pending >= before) return progress;
  }
}
