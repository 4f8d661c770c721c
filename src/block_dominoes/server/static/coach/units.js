// How the coach's figures read, in each unit that a reply can name.
import { signed } from "../shared/words.js";

const signedTo = (places) => (value) =>
  Number(value.toFixed(places)) ? signed(value.toFixed(places)) : (0).toFixed(places);
const inHundred = (chance, places = 0) => (100 * chance).toFixed(places);

/** Rounded, but 0% and 100% only for what is certain. */
export const percent = (chance) =>
  `${chance % 1 ? Math.min(Math.max(Math.round(100 * chance), 1), 99) : 100 * chance}%`;

export const UNITS = {
  points: {
    figure: signedTo(1),
    total: signedTo(1),
    mean: (loss) => loss.toFixed(2),
    range(values) {
      const reach = (sign) => 5 * Math.ceil(Math.max(1, ...values.map((value) => sign * value)) / 5);
      return [Math.max(reach(1), Math.ceil(reach(-1) / 5)), -Math.max(reach(-1), Math.ceil(reach(1) / 5))];
    },
    tick: signed,
    lost: (loss) => `${loss.toFixed(1)} points`,
    moves: "Moves and their expected points",
    endings: "The chance of each ending, and the points that it brings on average",
    margin: "The lead, in points:",
    hints: "The points that you can expect from this round. Equal moves are too close to call.",
    prospects: "The points that you could expect. Red dots are mistakes.",
    chart: (turns, result) => `Expected points by turn: ${turns}. Result: ${result}`,
    each: (mean) => `Loss per decision: ${mean} points.`,
    skill: "Skill is what the other side’s choices lost, less your side’s. Luck is the rest of the result.",
  },
  chance: {
    figure: (chance) => `${inHundred(chance)}%`,
    total: signedTo(2),
    mean: (loss) => inHundred(loss, 1),
    range: () => [1, 0],
    tick: (chance) => `${inHundred(chance)}%`,
    lost: (loss) => `${inHundred(loss)} percentage points`,
    moves: "Moves and their chances to win the round",
    endings: "The chance of each ending",
    margin: "The lead, in percentage points:",
    hints: "Your chance to win this round, with a tie shared. Equal moves are too close to call.",
    prospects: "Your chance to win the round, with a tie shared. Red dots are mistakes.",
    chart: (turns, result) => `Chance to win the round by turn: ${turns}. Result: ${result}`,
    each: (mean) => `Chance lost per decision: ${mean} percentage points.`,
    skill: "The result is the rounds won beyond an even share. " +
      "Skill is the chances that the others gave away, less your side’s. Luck is the rest.",
  },
};
