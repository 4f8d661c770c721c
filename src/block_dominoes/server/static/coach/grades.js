// The review's words: a grade, hindsight, and the summary.
import { openDialog } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { roundResult } from "../shared/results.js";
import { counted } from "../shared/words.js";
import { figure, points } from "./parts.js";

export const lost = (loss) => `${loss.toFixed(1)} points`;

export function verdictOf({ verdict, best, loss }) {
  const text = {
    best: "The best move.",
    close: `A good move: too close to call with ${best}.`,
    mistake: `A ${loss < 2 ? "small " : ""}mistake: ${best} was better by ${lost(loss)}.`,
  };
  return h("p.verdict", { "data-verdict": verdict }, text[verdict]);
}

export function showHindsight({ hands, values }, { names }, played) {
  const row = ([move, value]) =>
    h("li.row", h("span.grow", move, " ", move === played && h("span.badge", "played")), h("b", points(value)));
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
  const each = sum("loss") / (sum("decisions") || 1);
  return [
    h("div.figures", ["result", "skill", "luck"].map((name) => figure(points(sum(name)), name))),
    h("p", counted(sum("mistakes"), "mistake"), " in ", counted(sum("decisions"), "decision"), "."),
    h("p", `Loss per decision: ${each.toFixed(2)} points.`),
    h("p.muted", "Skill is what the other side’s choices lost, less your side’s. Luck is the rest of the result."),
  ];
}
