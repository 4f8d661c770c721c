// What a player knew that the table does not show: the opening, and the others' passes and hand sizes.
import { h } from "../dom.js";
import { t, tc } from "../language.js";
import { listed, shownName, tileCount, turnText } from "../words.js";

/** The numbers that the true passes among these turns rule out, in words, if there are any. */
export function passedOn(turns) {
  const passes = turns.filter(({ move, false_pass }) => move === "pass" && !false_pass);
  const numbers = [...new Set(passes.flatMap(({ ends }) => ends))].sort();
  return numbers.length > 0 && t("Passed on {numbers}", { numbers: listed(numbers) });
}

/** A row for each other player, in the order of play. */
export function clues({ history, hand_sizes, seat }, names, teams = false) {
  function row(_, step) {
    const other = (seat + step + 1) % names.length;
    const passed = passedOn(history.filter((turn) => turn.seat === other));
    return h(
      "li",
      h("span", h("b", shownName(names[other])), " ", teams && step === 1 && h("span.badge", tc("badge", "partner"))),
      " ",
      h("span", tileCount(hand_sizes[other])),
      " ",
      passed && h("span.passed", passed),
    );
  }
  const telling = history.filter((turn, at) => !at || (turn.false_pass && turn.seat !== seat));
  return h(
    "div.clues",
    h("ul", names.slice(1).map(row)),
    telling.map((turn) => h("p.muted", `${turnText(turn, names)}.`)),
  );
}
