// Asking the server how a sheet that was written elsewhere can be read.
import { onStatus } from "../ui/notices.js";
import * as api from "./api.js";

/**
 * Resolves to `{ ways, own, refusal }` for a sheet under these `terms`, which are a `preset` and a `target`.
 *
 * Each of the `ways` to read it has its `cells`, and either a `reading` with the `query` that would store it, or a
 * `refusal`. `own` is the way in which the sheet reads by itself. An ambiguous sheet has none, and nor has one with a
 * `refusal`. The cells that were `picked` before stay on offer, except where they are no answer to the question.
 */
export async function fetchReadings(body, terms = {}, picked, signal) {
  const preview = (cells) =>
    api.previewSheet(body, { ...terms, cells }, signal).catch(
      onStatus([422], (refusal) => ({ readings: [], refusal })),
    );
  const { is_ambiguous, readings, refusal } = await preview();
  const ways = readings.map((reading, at) => ({
    cells: reading.cells,
    reading,
    query: { ...terms, cells: is_ambiguous || at > 0 ? reading.cells : null },
  }));
  if (is_ambiguous) return { ways };
  const own = ways[0];
  for (const cells of [...refusal?.arguments.readings ?? [], picked]) {
    if (!cells || ways.some((way) => way.cells === cells)) continue;
    const forced = await preview(cells);
    ways.push({ cells, reading: forced.readings[0], query: { ...terms, cells }, refusal: forced.refusal });
  }
  return { ways, own, refusal };
}
