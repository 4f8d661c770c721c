// A table and a hand to study, and a move to find on it.
import { Board } from "../board.js";
import { button } from "../controls.js";
import { fill, h } from "../dom.js";
import { Hand } from "../hand.js";
import { t } from "../language.js";
import { moveList } from "./move-list.js";

export class Stage {
  board = new Board();
  hand = new Hand(this.board, (spot) => this.onplay(spot.move));
  element = h("div.stage.felt", this.board.element, this.hand.element);
  mark = (move) => this.hand.mark(move);

  constructor() {
    this.board.element.dataset.empty = t("Nothing is down yet");
  }

  /** Show a layout after `turn`. If the position has `spots`, `onplay(move)` hears a tile being played. */
  show({ layout, hand, spots = [] }, { turn, onplay } = {}) {
    this.onplay = onplay;
    this.board.show(layout, { turn });
    this.hand.show(hand, spots);
  }

  /** Let the user look for a good move. `judge(hint)` gives `[isRight, sentence]`; `lesson` follows the answer. */
  ask(position, slot, { judge, lesson, onward }) {
    const verdict = h("p.verdict", { role: "status" });
    // Each button has a side of its own, so that neither comes under the finger that pressed the other.
    const giveUp = button(t("Show the answer"), () => reveal(position.hints[0].move), ".grow");
    const rest = h("div.stack", h("div.halves", giveUp));
    const reveal = (move) => {
      this.onplay = reveal;
      if (verdict.dataset.verdict === "mistake") fill(verdict);
      giveUp.disabled = true;
      fill(rest, h("div.halves", giveUp, onward), moveList(position, this.mark, move), lesson);
      onward.focus({ preventScroll: true });
    };
    const onplay = (move) => {
      const [isRight, sentence] = judge(position.hints.find((hint) => hint.move === move));
      fill(verdict, sentence).dataset.verdict = isRight ? "best" : "mistake";
      if (isRight) reveal(move);
    };
    this.show(position, { onplay });
    slot.append(verdict, rest);
  }
}
