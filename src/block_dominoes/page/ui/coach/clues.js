// What a player knew that the table does not show: the opening, and the others' passes and hand sizes.
import { h } from "../dom.js";
import { t, tc } from "../language.js";
import { listed, shownName, tileCount, turnText } from "../words.js";

/** What these turns of one player show them to lack, in words, if anything. */
export function lackingText(turns) {
  const numbers = [...new Set(turns.flatMap(({ lacks }) => lacks))].sort();
  return numbers.length > 0 && t("Passed on {numbers}", { numbers: listed(numbers) });
}

/** A row for each other player, in the order of play. */
export function clues({ history, hand_sizes, seat, partner }, names) {
  function row(_, step) {
    const other = (seat + step + 1) % names.length;
    const passed = lackingText(history.filter((turn) => turn.seat === other));
    return h(
      "li",
      h("span", h("b", shownName(names[other])), " ", other === partner && h("span.badge", tc("badge", "partner"))),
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
