// What a round is worth, and the bonuses that are earned while it is played.
import { $, fill } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { shownName } from "../ui/words.js";

export function showStakes({ carry, round_bonus, phase }) {
  const stakes = [
    carry > 0 && t("This round is worth {worth}", { worth: 1 + carry }),
    round_bonus > 0 && t("Premio +{points}", { points: round_bonus }),
  ];
  fill($("#stakes"), stakes.filter(Boolean).join(" · ")).hidden = phase !== "playing" || !(carry || round_bonus);
}

export class Bonuses {
  #heard = null;

  /** The calls for those that this frame is the first to hold. Those from before the page opened are old news. */
  newIn({ items, names, round }) {
    const calls = new Map(items.filter(({ call }) => call).map((item) => [`${round} ${item.turn} ${item.kind}`, item]));
    const fresh = [...calls].filter(([key]) => this.#heard?.has(key) === false);
    this.#heard = calls;
    return fresh.map(([, { call, seat }]) => ({ kind: "bonus", call, detail: shownName(names[seat]) }));
  }
}
