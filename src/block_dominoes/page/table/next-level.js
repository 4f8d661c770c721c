// After a match against the computer: the level that should make the next one close.
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { followProgress } from "../ui/progress.js";
import { goToTable } from "../ui/secrets.js";
import { remember } from "../ui/storage.js";
import { areAllied } from "../ui/words.js";
import * as api from "./api.js";

let asked;

async function suggestion() {
  const [progress, info] = await Promise.all([followProgress(), api.info().catch(() => null)]);
  return info?.bots.find(({ name }) => name === progress?.suggested_bot);
}

/** An element that fills itself once the match has been graded. A partner stays as they were. */
export function nextLevel({ id, version, rules, sides, seats, seat }) {
  const isRival = (other) => !areAllied({ sides }, seat, other);
  const slot = h("div.note.row.wrap", { role: "status" }, h("p", t("Finding your level…")));
  if (asked?.match !== `${id} ${version}`) asked = { match: `${id} ${version}`, bot: suggestion() };
  asked.bot.then((bot) => {
    if (!bot) return slot.hidden = true;
    if (seats.every((player, other) => !isRival(other) || player.bot === bot.name)) {
      return fill(slot, h("p", t("{level} is your level for now, so a rematch should be close.", bot)));
    }
    async function play() {
      const players = seats.map((player, other) => isRival(other) ? bot.name : player.bot ?? "human");
      remember("bot", bot.name);
      await goToTable(await api.createTable({ rules, seats: players, name: seats[seat].name, nicknames: true }));
    }
    fill(slot, h("p.grow", t("A match against {level} should be close.", bot)), button(t("Play {level}", bot), play));
  });
  return slot;
}
