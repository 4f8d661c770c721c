// What a change to a sheet is worth calling out, or telling of.
import { callOut, hush } from "../ui/calls.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";

const callsIn = ({ rows }) =>
  rows.flatMap(({ round, calls }) => calls.map((text, at) => [`${round} ${at} ${text}`, text]));
const scoredIn = ({ rows }) => rows.filter(({ stage }) => stage === "scored").length;

function undone(old, state) {
  const { round } = state.redo, place = { number: round + 1 };
  if (round === null) return t("Another phone has undone a change to the names and rules.");
  if (state.rows.length < old.rows.length) return t("Another phone has undone round {number}.", place);
  return t("Another phone has undone a change to round {number}.", place);
}

export function tellNews(old, state, isOwn) {
  if (state.was_undo) return hush(), isOwn || toast(undone(old, state));
  const [before, now] = [new Map(callsIn(old)), callsIn(state)];
  const bonuses = now.length > before.size ? now.filter(([id]) => !before.has(id)) : [];
  const moments = scoredIn(state) > scoredIn(old) ? state.moments : [];
  const calls = [...moments, ...bonuses.map(([, call]) => ({ kind: "bonus", call }))];
  const ending = state.winner !== old.winner
    ? "win"
    : bonuses.length
    ? "bonus"
    : moments[0]?.kind === "domino" && "slam";
  if (calls.length) callOut(document.body, calls, ending);
}
