// A sheet that is a club night's table: which one, its clock, and ending its match at time.
import { clock, isUp } from "../ui/clock.js";
import { button, linkButton, OPENS } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { eventToken } from "../ui/secrets.js";
import { sidesOf } from "../ui/sides.js";
import { number } from "../ui/words.js";
import * as api from "./api.js";

async function setEnded(keeper, version, has_ended) {
  try {
    keeper.acceptNight(await api.endMatch(keeper, { version, has_ended }));
  } catch (error) {
    if (error.status === 409) await keeper.load();
    throw error;
  }
}

async function end(keeper) {
  await keeper.load();
  const { state, night } = keeper;
  const scores = sidesOf(state).map(({ name, seat }) => `${name} ${number(state.scores[seat])}`).join(", ");
  const text = t("Finish the round in play first. The result will be {scores}.", { scores });
  if (await confirmDialog(t("End the match?"), text, t("End the match"))) await setEnded(keeper, night.version, true);
}

export function nightHeading(keeper) {
  const { title, sitting, number, deadline, ended_at_time, is_entered } = keeper.night;
  const isOn = keeper.state.winner === null && !ended_at_time && !is_entered;
  const place = { table: number + 1, sitting: sitting + 1 };
  const name = sitting === null ? t("Table {table}", place) : t("Sitting {sitting}, table {table}", place);
  return [
    h(
      "div.row.wrap",
      h("div.grow.night", h("h1", name), h("p.muted", title || t("Club night"))),
      isOn && deadline !== null && clock(deadline, keeper.draw),
    ),
    is_entered && h("p.note", t("The organiser has entered this table’s result, which counts in place of this sheet.")),
    isOn && isUp(deadline) && h(
      "div.note.stack",
      h("p", t("Finish the round in play, and the higher score wins. If the scores are level, play another.")),
      keeper.mayWrite && button(t("End the match"), () => end(keeper), ".primary", OPENS),
    ),
  ];
}

/** Whoever has only the sheet's own link cannot open the night. */
export function wayToNight({ night }, look) {
  const isKnown = eventToken(night.id) !== undefined;
  return isKnown && linkButton(t("Seats and standings"), `/club#event=${night.id}`, look);
}

export function afterNightMatch(keeper) {
  const { night, state, mayWrite } = keeper;
  const hasResult = state.winner !== null || new Set(state.scores.map((it) => Math.max(it, 0))).size > 1;
  return h(
    "section.card.stack",
    night.ended_at_time && h("h2", t("The match ended at time")),
    hasResult && !night.is_entered && h("p", t("The result is in the standings. A correction here goes there too.")),
    wayToNight(keeper, ".primary"),
    night.ended_at_time && mayWrite && button(t("Play on"), () => setEnded(keeper, keeper.night.version, false)),
  );
}
