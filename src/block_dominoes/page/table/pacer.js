// Turns a stream of states into frames that show one turn at a time, at an even pace.
import { settings } from "../ui/settings.js";

const isSameTurn = (one, other) => one.seat === other?.seat && one.move === other.move;
const isOwnTile = (turn, state) => turn?.seat === state.seat && turn.move !== "pass";

/** A state as it looked after `count` turns, before any result. */
function rewound(state, count) {
  const later = state.history.slice(count);
  const laidLater = (seat) => later.filter((turn) => turn.seat === seat && turn.move !== "pass").length;
  return {
    ...state,
    phase: "playing",
    result: null,
    history: state.history.slice(0, count),
    items: state.items.filter(({ turn }) => turn !== null && turn < count),
    hand_sizes: state.hand_sizes.map((size, seat) => size + laidLater(seat)),
    scores: state.scores.map((score, seat) => score - (state.outcome?.changes[seat] ?? 0)),
    to_play: later[0]?.seat ?? null,
    spots: [],
    can_pass_falsely: false,
    can_hand_over: false,
    overdue: [],
    behind: true,
  };
}

export class Pacer {
  #state = null;
  #shown = 0; // steps: each turn is one, and so is the result
  #shownAt = 0;
  #timer = 0;

  /** `draw(frame, isNew)` hears whether the frame is one step on from the last. */
  constructor(draw) {
    this.draw = draw;
  }

  get #steps() {
    return this.#state.history.length + (this.#state.outcome ? 1 : 0);
  }

  take(state) {
    const old = this.#state;
    this.#state = state;
    if (old?.round === state.round) {
      const differs = old.history.findIndex((turn, index) => !isSameTurn(turn, state.history[index]));
      this.#shown = Math.min(this.#shown, differs < 0 ? this.#steps : differs);
    } else {
      const isUnderWay = state.outcome || (!old && state.seat === null) ||
        state.history.some((turn) => isOwnTile(turn, state));
      this.#shown = isUnderWay ? this.#steps : 0;
      this.#shownAt = performance.now();
    }
    // After a long absence, or in a hidden tab, the present matters more than how it came about.
    if (this.#steps - this.#shown > 12 || document.hidden) this.#shown = this.#steps;
    this.#show(false);
  }

  #show(isNew) {
    const state = this.#state;
    clearTimeout(this.#timer);
    if (this.#shown === this.#steps) return this.draw(state, isNew);
    const next = state.history[this.#shown];
    const isAtOnce = isOwnTile(next, state);
    const wait = isAtOnce ? 0 : this.#shownAt + settings.pace * (next ? 1 : 1.4) - performance.now();
    if (isNew || !isAtOnce) this.draw(rewound(state, this.#shown), isNew);
    if (wait > 0) this.#timer = setTimeout(() => this.#step(), wait);
    else this.#step();
  }

  #step() {
    this.#shown++;
    this.#shownAt = performance.now();
    this.#show(true);
  }
}
