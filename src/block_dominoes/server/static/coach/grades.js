// The review's words: a grade, hindsight, and the summary.
import { openDialog } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { roundResult } from "../shared/results.js";
import { counted } from "../shared/words.js";
import { figure } from "./parts.js";
import { UNITS } from "./units.js";

export function verdictOf({ verdict, best, loss }, { unit, large_loss }) {
  const gap = UNITS[unit].lost(loss);
  const text = {
    best: "The best move.",
    close: `A good move: too close to call with ${best}.`,
    mistake: loss < large_loss
      ? `A small mistake: ${best} was better by ${gap}.`
      : `A mistake: ${best} was better by ${gap}.`,
  };
  return h("p.verdict", { "data-verdict": verdict }, text[verdict]);
}

export function showHindsight({ hands, values, unit }, { names }, played) {
  const row = ([move, value]) =>
    h(
      "li.row",
      h("span.grow", move, " ", move === played && h("span.badge", "played")),
      h("b", UNITS[unit].figure(value)),
    );
  openDialog(
    "Hindsight",
    h("p.note", "This is the answer with all tiles face up. Nobody could know it, and no grade uses it."),
    roundResult(names, null, { hands, boneyard: [] }),
    values
      ? h("ul.list", Object.entries(values).sort((a, b) => b[1] - a[1]).map(row))
      : h("p", "Too many tiles were left to solve this position."),
  );
}

export function summaryOf(reviews, seat) {
  const sum = (name) => reviews.reduce((total, review) => total + review.summaries[seat][name], 0);
  const words = UNITS[reviews[0].unit];
  const each = sum("loss") / (sum("decisions") || 1);
  return [
    h("div.figures", ["result", "skill", "luck"].map((name) => figure(words.total(sum(name)), name))),
    h("p", counted(sum("mistakes"), "mistake"), " in ", counted(sum("decisions"), "decision"), "."),
    h("p", words.each(words.mean(each))),
    h("p.muted", words.skill),
  ];
}
