// An evening's matches between the same people: starting the next, and the tally so far.
import { h } from "../ui/dom.js";
import { location } from "../ui/host.js";
import { t } from "../ui/language.js";
import { peopleOf, sidesOf } from "../ui/sides.js";
import { recall, remember } from "../ui/storage.js";
import { partners } from "../ui/words.js";
import * as api from "./api.js";
import { goToSheet } from "./opening.js";

const LONGEST_PAUSE = 4 * 3600; // seconds between one sheet's last change and the next one's

const keyOf = (names) => JSON.stringify(peopleOf(names).sort());

/** If this sheet's next one was started already, and is still being played, it is gone to instead. */
export async function startNext({ id, names, rules, rows }, evening) {
  const started = evening.find((it) => it.id === recall("next-sheet", {})[id] && it.winner === null);
  if (started) return location.assign(`#sheet=${started.id}`);
  const made = await api.createSheet({ names: peopleOf(names), rules, in_points: rows.every((row) => row.in_points) });
  remember("next-sheet", { [id]: made.id });
  goToSheet(made);
}

/** The evening's other sheets. They are among their maker's own `sheets`, so anybody else gets none. */
export function othersOfEvening({ id, names }, sheets) {
  const evenings = [];
  for (const sheet of sheets.filter((it) => keyOf(it.names) === keyOf(names)).sort((a, b) => a.updated - b.updated)) {
    if (sheet.updated - evenings.at(-1)?.at(-1).updated <= LONGEST_PAUSE) evenings.at(-1).push(sheet);
    else evenings.push([sheet]);
  }
  return evenings.find((evening) => evening.some((it) => it.id === id))?.filter((it) => it.id !== id) ?? [];
}

/** The matches won by each side of this sheet, and by any other pair that these people have made. */
export function tally(state, others) {
  const wins = new Map();
  if (!others.some(({ winner }) => winner !== null)) return null;
  for (const sheet of [state, ...others]) {
    for (const { seats } of sidesOf(sheet)) {
      const people = peopleOf(seats.map((seat) => sheet.names[seat])), key = keyOf(people);
      const side = wins.get(key) ?? { name: partners(people), count: 0 };
      side.count += seats.includes(sheet.winner);
      if (sheet === state || side.count) wins.set(key, side);
    }
  }
  const sides = [...wins.values()].map(({ name, count }) => h("b", `${name}: ${count}`));
  return h("p.tally.row.wrap", h("span", t("Matches won this evening")), sides);
}
