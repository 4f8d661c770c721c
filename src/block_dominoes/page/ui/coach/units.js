// How the coach's figures read, in each unit that a reply can name.
import { numberLocale, t, tn } from "../language.js";
import { signed } from "../words.js";

/** Halves go away from zero, as in `rounded` of `core/language.py`. */
const rounded = (value, places = 0) =>
  Math.sign(value) * Math.floor(Math.abs(value) * 10 ** places + 0.500000001) / 10 ** places;

function format(places, signDisplay = "negative") {
  const numbers = new Intl.NumberFormat(numberLocale, { minimumFractionDigits: places, signDisplay });
  return (value) => numbers.format(rounded(value, places)).replace("-", "−");
}
const signedTo = (places) => format(places, "exceptZero");
const [tenths, hundredths] = [format(1), format(2)];
const inHundred = (chance) => rounded(100 * chance);
// By the catalogue, as in the server's reasons beside it.
const inPercent = (chance) => t("{number}%", { number: inHundred(chance) });

/** Rounded, but 0% and 100% only for what is certain. */
export const percent = (chance) => inPercent(chance % 1 ? Math.min(Math.max(chance, 0.01), 0.99) : chance);

export const UNITS = {
  points: {
    figure: signedTo(1),
    total: signedTo(1),
    mean: hundredths,
    range(values) {
      const reach = (sign) => 5 * Math.ceil(Math.max(1, ...values.map((value) => sign * value)) / 5);
      return [Math.max(reach(1), Math.ceil(reach(-1) / 5)), -Math.max(reach(-1), Math.ceil(reach(1) / 5))];
    },
    tick: signed,
    slip: (move, loss) => t("A small mistake: {move} was better by {loss} points.", { move, loss: tenths(loss) }),
    mistake: (move, loss) => t("A mistake: {move} was better by {loss} points.", { move, loss: tenths(loss) }),
    loses: (move, loss) => t("{move} loses {loss} points. Try another.", { move, loss: tenths(loss) }),
    moves: t("Moves and their expected points"),
    endings: t("The chance of each ending, and the points that it brings on average"),
    margin: t("The lead, in points:"),
    hints: t("The points that you can expect from this round. Equal moves are too close to call."),
    prospects: t("The points that you could expect. Red dots are mistakes."),
    chart: (turns, result) => t("Expected points by turn: {turns}. Result: {result}", { turns, result }),
    each: (mean) => t("Loss per decision: {mean} points.", { mean }),
    skill: t("Skill is what the other side’s choices lost, less your side’s. Luck is the rest of the result."),
  },
  chance: {
    figure: inPercent,
    total: signedTo(2),
    mean: (loss) => tenths(100 * loss),
    range: () => [1, 0],
    tick: inPercent,
    slip: (move, loss) =>
      tn(
        "A small mistake: {move} was better by {count} percentage point.",
        "A small mistake: {move} was better by {count} percentage points.",
        inHundred(loss),
        { move },
      ),
    mistake: (move, loss) =>
      tn(
        "A mistake: {move} was better by {count} percentage point.",
        "A mistake: {move} was better by {count} percentage points.",
        inHundred(loss),
        { move },
      ),
    loses: (move, loss) =>
      tn(
        "{move} loses {count} percentage point. Try another.",
        "{move} loses {count} percentage points. Try another.",
        inHundred(loss),
        { move },
      ),
    moves: t("Moves and their chances to win the round"),
    endings: t("The chance of each ending"),
    margin: t("The lead, in percentage points:"),
    hints: t("Your chance to win this round, with a tie shared. Equal moves are too close to call."),
    prospects: t("Your chance to win the round, with a tie shared. Red dots are mistakes."),
    chart: (turns, result) => t("Chance to win the round by turn: {turns}. Result: {result}", { turns, result }),
    each: (mean) => t("Chance lost per decision: {mean} percentage points.", { mean }),
    skill: t(
      "The result is the rounds won beyond an even share. Skill is the chances that the others gave away, less your side’s. Luck is the rest.",
    ),
  },
};
