// What a player knew that the table does not show: the opening, and the others' tiles, passes and hand sizes.
import { h } from "../dom.js";
import { t, tc } from "../language.js";
import { listed, shownName, tileCount, turnText } from "../words.js";
import { moveText } from "./move-text.js";

/** What these turns of one player show them to lack, in words, if anything. */
export function lackingText(turns) {
  const numbers = [...new Set(turns.flatMap(({ lacks }) => lacks))].sort();
  return numbers.length > 0 && t("Passed on {numbers}", { numbers: listed(numbers) });
}

/** A row for each other player, in the order of play. */
export function clues({ history, hand_sizes, seat, partner }, names) {
  function row(_, step) {
    const other = (seat + step + 1) % names.length;
    const own = history.filter((turn) => turn.seat === other), passed = lackingText(own);
    // Between partners it matters who brought which number.
    const laid = own.filter(({ move }) => Number.isInteger(partner) && move !== "pass").map((it) => moveText(it.move));
    return h(
      "li",
      h("span", h("b", shownName(names[other])), " ", other === partner && h("span.badge", tc("badge", "partner"))),
      " ",
      h("span", tileCount(hand_sizes[other])),
      " ",
      laid.length > 0 && [h("span.muted", t("Laid {moves}", { moves: laid.join(", ") })), " "],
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
