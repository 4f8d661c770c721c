// A lesson's table: the other players, the layout, and the learner's hand.
import { Board } from "../ui/board.js";
import { lackingText } from "../ui/coach/clues.js";
import { $, fill, h } from "../ui/dom.js";
import { Hand } from "../ui/hand.js";
import { t, tn } from "../ui/language.js";
import { announce } from "../ui/notices.js";
import { settings } from "../ui/settings.js";
import { sound } from "../ui/sounds.js";
import { tile, tileRow } from "../ui/tiles.js";
import { tileCount, turnText } from "../ui/words.js";

export const pause = (paces = 1) => new Promise((resolve) => setTimeout(resolve, paces * settings.pace));

export class Cloth {
  #board = new Board();
  #hand = new Hand(this.#board, (spot, from) => this.#ontry?.(spot.move, spot, from));
  #seats = h("div.others");
  #own = h("p.own");
  #turns = h("ol.sr-only", { "aria-label": t("The turns so far") });
  #ontry = null;
  #table;
  element = h("div.cloth.felt", this.#turns, this.#seats, this.#board.element, this.#own, this.#hand.element);

  constructor() {
    // The hand reports only tiles that can be played, and a lesson has a word for the others too.
    this.#hand.element.addEventListener("click", ({ target }) => {
      const text = target.closest("[data-tile]")?.dataset.tile;
      if (text && !this.#table.spots.some((spot) => spot.tile.tile === text)) this.#ontry?.(text);
    }, true);
  }

  /**
   * Set a table up. `ontry(answer, spot, from)` hears a move, or a tile that cannot be played. Unless it is `aided`,
   * all tiles look playable. A finished round that `isCounted` shows each hand's pips.
   */
  show(table, { aided = true, ontry = null, isCounted = false } = {}) {
    this.#table = table;
    this.#ontry = ontry;
    this.#draw(table, table.history.length, { isCounted });
    this.#hand.show(table.hand, table.spots);
    this.#hand.element.classList.toggle("unaided", !aided);
    for (const button of this.#hand.buttons) {
      if (ontry) button.ariaDisabled = null;
      if (!aided) Object.assign(button, { ariaLabel: button.dataset.tile, className: "playable" });
    }
    this.spotlight(null);
  }

  /** Point out a move's tile, and the ends that it may take. Its ghost would hide their numbers. */
  mark(move) {
    const ends = this.#table.spots.filter((spot) => spot.move === move && spot.end !== null);
    this.#hand.mark(move);
    if (ends.length) this.ghost(null);
    for (const { end } of ends) $(`[data-end="${end}"]`, this.#board.element).classList.add("aimed");
  }

  /** Show where a wrong move would have lain. */
  ghost = (spot) => this.#board.ghost(spot?.tile, { reveal: true });

  /** Dim every tile without this number. */
  spotlight(number) {
    for (const node of this.element.querySelectorAll("[data-tile]")) {
      node.toggleAttribute("data-dim", number !== null && !node.dataset.tile.includes(number));
    }
  }

  /** Play on to a later table, one turn at a time. The learner's tile comes `from` a rectangle on the screen. */
  async playOn(table, from) {
    const first = this.#table.history.length;
    this.#ontry = null;
    this.#hand.show(table.hand, []);
    for (const [at, turn] of [...table.history.entries()].slice(first)) {
      if (at > first) await pause();
      const source = at === first ? from : $(`[data-seat="${turn.seat}"]`, this.#seats)?.getBoundingClientRect();
      this.#draw({ ...table, hands: this.#table.hands }, at + 1, { from: turn.move !== "pass" && source });
      sound(turn.move === "pass" ? "pass" : "tile");
      announce(`${turnText(turn, table.names)}.`);
    }
    if (table.outcome) await pause(0.7);
    this.show(table, { isCounted: true });
  }

  /** The table as it was after `turns` turns. */
  #draw(table, turns, { from = null, isCounted = false }) {
    const { seat, names, history, outcome } = table;
    const pips = (of) =>
      isCounted && outcome && outcome.pips[of] > 0 && h("b.pips", tn("{count} pip", "{count} pips", outcome.pips[of]));
    const others = names.slice(1).map((_, step) => (seat + step + 1) % names.length);
    fill(this.#seats, others.map((other) => player(table, other, turns, pips(other))));
    const hasJustPassed = history[turns - 1]?.seat === seat && history[turns - 1].move === "pass";
    fill(
      this.#own,
      pips(seat) || (hasJustPassed && !(outcome && turns === history.length) && h("span.passes", t("You pass"))),
    );
    this.#board.show(table.layout, { turn: turns - 1, from });
    fill(this.#turns, history.slice(0, turns).map((turn) => h("li", turnText(turn, names))));
  }
}

function player({ names, partner, history, hands, hand_sizes }, seat, turns, pips) {
  const own = (from, to) => history.slice(from, to).filter((turn) => turn.seat === seat);
  const size = hand_sizes[seat] + own(turns).filter((turn) => turn.move !== "pass").length;
  const passed = lackingText(own(0, turns));
  const backs = () => Array.from({ length: size }, () => tile(null, { upright: true }));
  return h(
    "div.other",
    { "data-seat": seat },
    h("b.who", seat === partner ? t("{name}, partner", { name: names[seat] }) : names[seat]),
    hands
      ? tileRow(hands[seat], { upright: true })
      : h("span.tiles.backs", { role: "img", "aria-label": tileCount(size) }, backs()),
    pips || (passed && !hands && h("span.passes", passed)),
  );
}
