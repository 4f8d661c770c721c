// How a round came out: whether the player's side won and by how much, and each side's hands and points.
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";
import { shownHand } from "../ui/results.js";
import { areAllied, sideName, signed } from "../ui/words.js";

const earned = (items, side) => items.filter(({ kind, seat }) => kind !== "reset" && side.includes(seat));
const total = (items) => items.reduce((sum, { points }) => sum + points, 0);

/** At a device that has no one side, no round is lost. */
export const isLost = (state, hasNoSide) => !hasNoSide && !areAllied(state, state.seat, state.outcome.winner);

/** The margin is over the player's own side if that lost, and otherwise over the best of the others. */
export function headline(state, hasNoSide) {
  const { outcome: { winner }, sides, items, names, seat, rules: { teams } } = state;
  if (winner === null) return t("The round is a tie");
  const [winners, hasLost] = [sides.find((side) => side.includes(winner)), isLost(state, hasNoSide)];
  const rivals = sides.filter((side) => hasLost ? side.includes(seat) : side !== winners);
  const by = total(earned(items, winners)) - Math.max(...rivals.map((side) => total(earned(items, side))));
  if (hasNoSide) {
    const side = { side: sideName(winners, names) };
    if (by <= 0) return t("The round goes to {side}", side);
    return tn("The round goes to {side}, by {count} point", "The round goes to {side}, by {count} points", by, side);
  }
  if (by <= 0 && teams) return hasLost ? t("Your side lost the round") : t("Your side won the round");
  if (by <= 0) return hasLost ? t("You lost the round") : t("You won the round");
  if (teams && hasLost) return tn("Your side lost by {count} point", "Your side lost by {count} points", by);
  if (teams) return tn("Your side won by {count} point", "Your side won by {count} points", by);
  if (hasLost) return tn("You lost by {count} point", "You lost by {count} points", by);
  return tn("You won by {count} point", "You won by {count} points", by);
}

/** For the end of a match, at a device that has one side. */
export function matchHeadline(state) {
  const hasWon = areAllied(state, state.seat, state.winner);
  if (state.rules.teams) return hasWon ? t("Your side won the match") : t("Your side lost the match");
  return hasWon ? t("You won the match") : t("You lost the match");
}

/** What stands out besides the points. */
export function highlights({ items, result: { moments, next_carry } }) {
  const texts = [
    ...moments.slice(1).map(({ kind, call, detail }) => kind === "run_broken" ? `${call} ${detail}` : call),
    items.some(({ kind }) => kind === "reset") && t("All scores go back to 0"),
    next_carry > 0 && t("The next round is worth 2"),
  ].filter(Boolean);
  return texts.length > 0 && h("p.row.wrap", texts.map((text) => h("b.highlight", text)));
}

/** The player's side comes first. A block that `isNew` is counted out, a hand at a time. */
export function handsBySide({ sides, seat: mine, names, items, outcome, result }, isNew) {
  let order = 0;
  function hand(seat) {
    const node = shownHand(names[seat], result.hands[seat], outcome.pips[seat]);
    node.style.setProperty("--order", order++);
    return node;
  }
  function group(side) {
    const points = earned(items, side).map(({ label, points, call }) =>
      h("span", call ?? `${label} ${signed(points)}`)
    );
    const look = side.includes(outcome.winner) ? "div.group.won" : "div.group";
    return h(look, side.map(hand), points.length > 0 && h("p.points", points));
  }
  const groups = sides.toSorted((one, other) => other.includes(mine) - one.includes(mine)).map(group);
  return h(isNew && outcome.kind === "block" ? "div.groups.counted" : "div.groups", groups);
}
