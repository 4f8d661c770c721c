// What a round is worth, and the bonuses that are called out as they are earned.
import { $, fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { announce } from "../ui/notices.js";
import { shownName } from "../ui/words.js";

const SHOWN_FOR = 3000;

export function showStakes({ carry, round_bonus, phase }) {
  const stakes = [
    carry > 0 && t("This round is worth {worth}", { worth: 1 + carry }),
    round_bonus > 0 && t("Premio +{points}", { points: round_bonus }),
  ];
  fill($("#stakes"), stakes.filter(Boolean).join(" · ")).hidden = phase !== "playing" || !(carry || round_bonus);
}

/** What stands out in a finished round, above its arithmetic. */
export function highlights({ items, result }) {
  const texts = [
    ...items.map(({ call }) => call),
    items.some(({ kind }) => kind === "reset") ? t("All scores go back to 0") : null,
    result.next_carry > 0 ? t("The next round is worth 2") : null,
  ].filter(Boolean);
  return texts.length > 0 && h("p.row.wrap", texts.map((text) => h("b.highlight", text)));
}

export class Caller {
  #heard = null;

  /** Call out each bonus that this frame is the first to hold. Those from before the page opened are old news. */
  hear({ items, names, round }) {
    const calls = new Map(items.filter(({ call }) => call).map((item) => [`${round} ${item.turn} ${item.kind}`, item]));
    const fresh = [...calls].filter(([key]) => this.#heard?.has(key) === false).map(([, item]) => item);
    this.#heard = calls;
    if (!fresh.length) return false;
    $(".call")?.remove();
    const lines = fresh.map(({ call, seat }) => h("p", h("b", call), h("small", shownName(names[seat]))));
    const node = $("#cloth .board").appendChild(h("div.call", { "aria-hidden": "true" }, lines));
    setTimeout(() => node.remove(), SHOWN_FOR);
    for (const { call, seat } of fresh) announce(`${shownName(names[seat])}: ${call}`);
    return true;
  }
}
