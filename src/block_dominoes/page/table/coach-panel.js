// The coach's panel at the table.
import { countView, oddsView } from "../ui/coach/count.js";
import { moveList } from "../ui/coach/move-list.js";
import { UNITS } from "../ui/coach/units.js";
import { segments } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, tc } from "../ui/language.js";
import { recall, remember } from "../ui/storage.js";
import * as api from "./api.js";

const TABS = [["Count", tc("coach", "Count")], ["Odds", tc("coach", "Odds")], ["Hints", tc("coach", "Hints")]];

export function mountPanel(slot, table) {
  const hintView = ({ hints, unit }) => [
    moveList({ hints, unit }, table.mark, (hints.find((hint) => hint.for_match) ?? hints[0]).move),
    h("p.muted", UNITS[unit].hints),
  ];
  const tabs = { Count: [api.count, countView], Odds: [api.count, oddsView], Hints: [api.hint, hintView] };
  const body = h("div.stack");
  let state, tab = recall("coach.tab", "Count"), asked = 0;

  async function draw() {
    const [route, view] = tabs[tab];
    const mine = ++asked;
    table.mark(null);
    // What is on show may be another position's or, on a shared device, another player's.
    fill(
      body,
      h("p.muted", tab !== "Hints" || state.legal_moves.length ? t("Thinking…") : t("Hints come on your turn.")),
    );
    if (tab === "Hints" && !state.legal_moves.length) return;
    try {
      const answer = await table.request(route);
      if (mine === asked && answer.version === state.version) fill(body, view(answer, state));
    } catch (error) {
      if (mine === asked) fill(body, h("p.error", error.message));
    }
  }

  document.head.append(h("link", { rel: "stylesheet", href: import.meta.resolve("../ui/coach/coach.css") }));
  const choose = (chosen) => draw(remember("coach.tab", tab = chosen));
  fill(slot, h("div.panel.stack", segments(t("Show"), TABS, tab, choose), body));
  return { update: (latest) => draw(state = latest) };
}
