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

/** Whether the table's match has no more rounds to write. Those that it has can still be corrected. */
export const isSettled = ({ night, state }) =>
  Boolean(night) && (state.winner !== null || night.ended_at_time || night.is_entered);

export function nightHeading(keeper) {
  const { title, sitting, number, deadline } = keeper.night;
  const place = { table: number + 1, sitting: sitting + 1 };
  const name = sitting === null ? t("Table {table}", place) : t("Sitting {sitting}, table {table}", place);
  const isTimed = !isSettled(keeper) && deadline !== null;
  return [
    h(
      "div.row.wrap",
      h("div.grow.night", h("h1", name), h("p.muted", title || t("Club night"))),
      isTimed && clock(deadline, keeper.draw),
    ),
    keeper.night.is_past && h("p.note", t("This is an earlier match. A later draw has been made.")),
    isTimed && isUp(deadline) && h(
      "div.note.stack",
      h("p", t("Finish the round in play, and the higher score wins. If the scores are level, play another.")),
      keeper.mayWrite && button(t("End the match"), () => end(keeper), ".primary", OPENS),
    ),
  ];
}

/** Where the table's own link leads, which is to its latest match, if this browser has opened that link. */
export function tableAddress({ night }) {
  const token = night && eventToken(night.id, night.number);
  return token ? `/club#event=${night.id}&table=${token}` : null;
}

/** Whoever has only the sheet's own link cannot open the night. */
export function waysToNight(keeper, look) {
  const [{ id, number, is_past }, address] = [keeper.night, tableAddress(keeper)];
  return [
    eventToken(id) !== undefined && linkButton(t("Seats and standings"), `/club#event=${id}`, look),
    is_past && address && linkButton(t("The next match at table {table}", { table: number + 1 }), address),
  ];
}

/** Resolves to whether to go on with an Undo. On an earlier match, that may take a result out of the standings. */
export const mayUndo = ({ night }) =>
  !night?.is_past ||
  confirmDialog(t("Change an earlier match?"), t("Its result in the standings changes with it."), t("Undo"));

function howItStands({ night, state }) {
  const [first, second] = sidesOf(state).map(({ name, seat }) => ({ name, score: Math.max(state.scores[seat], 0) }));
  if (night.is_entered) return t("The organiser has entered this table’s result, which counts in place of this sheet.");
  if (first.score === second.score) return t("The scores are level, so there is no result yet.");
  return t(
    "The win for {name} is in the standings. A correction here goes there too.",
    first.score > second.score ? first : second,
  );
}

export const afterNightMatch = (keeper) =>
  h(
    "section.card.stack",
    keeper.night.ended_at_time && h("h2", t("The match ended at time")),
    h("p", howItStands(keeper)),
    waysToNight(keeper, ".primary"),
    keeper.night.ended_at_time && !keeper.night.is_past && keeper.mayWrite &&
      button(t("Play on"), () => setEnded(keeper, keeper.night.version, false)),
  );
