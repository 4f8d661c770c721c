// The review's hindsight and its summary.
import { moveText } from "../ui/coach/move-text.js";
import { UNITS } from "../ui/coach/units.js";
import { openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/language.js";
import { roundResult } from "../ui/results.js";

const figure = (value, label) => h("p", h("b", value), " ", h("span.muted", label));
const SHARES = { result: t("result"), skill: t("skill"), luck: t("luck") };

export function showHindsight({ hands, values, unit }, { names }, played) {
  const row = ([move, value]) =>
    h(
      "li.row",
      h("span.grow", moveText(move), " ", move === played && h("span.badge", tc("a move", "played"))),
      h("b", UNITS[unit].figure(value)),
    );
  openDialog(
    t("Hindsight"),
    h("p.note", t("This is the answer with all tiles face up. Nobody could know it, and no grade uses it.")),
    roundResult(names, null, { hands, boneyard: [] }),
    values
      ? h("ul.list", Object.entries(values).sort((a, b) => b[1] - a[1]).map(row))
      : h("p", t("Too many tiles were left to solve this position.")),
  );
}

export function summaryOf(reviews, seat) {
  const sum = (name) => reviews.reduce((total, review) => total + review.summaries[seat][name], 0);
  const words = UNITS[reviews[0].unit];
  // A grade may have changed since the summaries were made, by thinking longer.
  const own = reviews.flatMap(({ grades }) => grades).filter((grade) => grade.seat === seat);
  const counts = {
    mistakes: tn("{count} mistake", "{count} mistakes", own.filter((it) => it.verdict === "mistake").length),
    decisions: tn("{count} decision", "{count} decisions", sum("decisions")),
  };
  const each = own.reduce((total, { loss }) => total + loss, 0) / (sum("decisions") || 1);
  return [
    h("div.figures", Object.entries(SHARES).map(([name, label]) => figure(words.total(sum(name)), label))),
    h("p", t("{mistakes} in {decisions}.", counts)),
    h("p", words.each(words.mean(each))),
    h("p.muted", words.skill),
  ];
}
