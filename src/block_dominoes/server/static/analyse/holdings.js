// What the others probably hold: by plain counting, and as their choices suggest.
import { segments } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { countView, oddsView } from "../coach/count.js";
import { percent } from "../coach/units.js";

const LEAST_SHIFT = 0.08;
const MOST_SHIFTS = 3;
const TABS = [["odds", "By count"], ["beliefs", "By choices"], ["count", "Numbers"]];
let tab = "odds";

/** Where the others' choices move the odds most. */
function shifts({ count: { odds }, beliefs }, { names }) {
  const all = Object.entries(odds).flatMap(([tile, chances]) =>
    chances.map((counted, seat) => ({ tile, seat, counted, believed: beliefs[tile][seat] }))
  );
  const size = ({ counted, believed }) => Math.abs(believed - counted);
  const largest = all.filter((it) => size(it) >= LEAST_SHIFT).sort((a, b) => size(b) - size(a)).slice(0, MOST_SHIFTS);
  const sentence = ({ tile, seat, counted, believed }) =>
    h("p", `${names[seat]} holds ${tile}: ${percent(believed)} by the choices, ${percent(counted)} by counting.`);
  return h("div.muted", largest.length ? largest.map(sentence) : "Their choices have told little so far.");
}

export function holdingsCard({ state, analysis }) {
  if (!analysis) return null;
  const { count, beliefs } = analysis;
  const views = {
    odds: () => oddsView(count, state),
    beliefs: () => [oddsView({ ...count, odds: beliefs }, state), shifts(analysis, state)],
    count: () => countView(count, state),
  };
  const body = h("div.stack", views[tab]());
  const choose = (chosen) => fill(body, views[tab = chosen]());
  return [h("h2", "What the others hold"), h("div.panel.stack", segments("Show", TABS, tab, choose), body)];
}
