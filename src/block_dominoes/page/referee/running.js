// The running sheet: a row for each round, with a line for each bonus.
import { button, linkButton, OPENS } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { location } from "../ui/host.js";
import { t } from "../ui/language.js";
import { itemLines } from "../ui/results.js";
import { sidesOf } from "../ui/sides.js";
import { capital, number, signed } from "../ui/words.js";
import { prose } from "./controls.js";
import { enterRound } from "./entry.js";
import { enterPoints } from "./points.js";

async function correct(keeper, { round: index, followed, stage }) {
  if (followed && stage !== "surplus") return location.assign(keeper.address(index));
  const round = await keeper.fetchRound(index);
  (round.in_points ? enterPoints : enterRound)(keeper, round);
}

/** Whether there is more to say of a round than its figures, as there is not for bare points. */
export const hasSums = ({ in_points, changes, extras }) => !in_points || !changes || extras.length > 0;

let [observer, isStacked] = [null, false];

/** Give up the columns while the sheet has less than this many `rem` for them, as it has under large text. */
function stackIfNarrow(element, least) {
  observer?.disconnect();
  observer = new ResizeObserver(([{ contentRect }]) => {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    requestAnimationFrame(() => element.classList.toggle("stacked", isStacked = contentRect.width < least * rem));
  });
  element.classList.toggle("stacked", isStacked);
  observer.observe(element);
}

export function runningSheet(keeper) {
  const { rows } = keeper.state;
  const sides = sidesOf(keeper.state);
  const cell = ({ changes, scores, extras }, { name, seat, seats }) =>
    h(
      "td",
      { "data-side": changes && name },
      changes && [
        changes[seat] !== 0 && [h("span.muted", signed(changes[seat])), " "],
        h("b", number(scores[seat])),
        itemLines(extras, seats),
      ],
    );
  function label(row) {
    const place = { number: row.round + 1 };
    if (keeper.mayWrite) {
      const attributes = { "aria-label": t("Correct round {number}", place), ...(!row.followed && OPENS) };
      return button(place.number, () => correct(keeper, row), "", attributes);
    }
    if (!row.followed) return place.number;
    return linkButton(place.number, keeper.address(row.round), "", { "aria-label": t("See round {number}", place) });
  }
  const lines = (row) =>
    h(
      row.extras.some(({ kind }) => kind === "reset") ? "tbody.reset" : "tbody",
      h("tr", h("th", { rowspan: 2, scope: "row" }, label(row)), sides.map((side) => cell(row, side))),
      h(
        "tr",
        h(
          "td",
          { colspan: sides.length },
          hasSums(row) && h("p.muted", capital(row.summary)),
          row.findings.map((text) => h("p.note", prose(text))),
        ),
      ),
    );
  const headings = [t("Round"), ...sides.map(({ name }) => name)].map((text) => h("th", { scope: "col" }, text));
  const hint = rows.length
    ? keeper.mayWrite && t("Tap a round’s number to correct it.")
    : t("No round has been written yet.");
  const element = h(
    "section.card.stack.rounds",
    h("table.sheet", { "data-sides": sides.length }, h("thead", h("tr", headings)), rows.map(lines)),
    hint && h("p.muted", hint),
  );
  const figures = rows.reduce((most, { scores }) => Math.max(most, ...scores.map((it) => String(it).length)), 2);
  const words = sides.flatMap(({ name }) => name.split(" ")).map((word) => Math.min(word.length, 12));
  const first = Math.max(3.6, 0.72 * t("Round").length);
  element.style.setProperty("--first-column", `${first}rem`);
  stackIfNarrow(element, first + sides.length * (0.3 + Math.max(0.82 * figures, ...words.map((size) => 0.55 * size))));
  return element;
}
