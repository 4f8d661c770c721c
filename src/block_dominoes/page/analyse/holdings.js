// What the others probably hold: by plain counting, and as their choices suggest.
import { countView, oddsView, pipsView } from "../ui/coach/count.js";
import { percent } from "../ui/coach/units.js";
import { segments } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";

const LEAST_SHIFT = 0.08;
const MOST_SHIFTS = 3;
const TABS = [["odds", t("By count")], ["beliefs", t("By choices")], ["count", t("Numbers")]];
let tab = "odds";

/** Where the others' choices move the odds most. */
function shifts({ count: { odds }, beliefs }, { names }) {
  const all = Object.entries(odds).flatMap(([tile, chances]) =>
    chances.map((counted, seat) => ({ tile, seat, counted, believed: beliefs[tile][seat] }))
  );
  const size = ({ counted, believed }) => Math.abs(believed - counted);
  const largest = all.filter((it) => size(it) >= LEAST_SHIFT).sort((a, b) => size(b) - size(a)).slice(0, MOST_SHIFTS);
  const sentence = ({ tile, seat, counted, believed }) =>
    h(
      "p",
      t("{name} holds {tile}: {believed} by the choices, {counted} by counting.", {
        name: names[seat],
        tile,
        believed: percent(believed),
        counted: percent(counted),
      }),
    );
  return h("div.muted", largest.length ? largest.map(sentence) : t("Their choices have told little so far."));
}

export function holdingsCard({ state, analysis }) {
  if (!analysis) return null;
  const { count, beliefs, believed_pips } = analysis;
  const pips = (bySeat) => pipsView(bySeat, count.others, state.names);
  const views = {
    odds: () => [pips(count.pips), oddsView(count, state)],
    beliefs: () => [pips(believed_pips), oddsView({ ...count, odds: beliefs }, state), shifts(analysis, state)],
    count: () => countView(count, state),
  };
  const body = h("div.stack", views[tab]());
  const choose = (chosen) => fill(body, views[tab = chosen]());
  return [h("h2", t("What the others hold")), h("div.panel.stack", segments(t("Show"), TABS, tab, choose), body)];
}
