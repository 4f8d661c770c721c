// The player's tiles, played by tap, drag or keyboard onto the spots that the server offers.
import { $, animate, h } from "./dom.js";
import { draggable } from "./drag.js";
import { t } from "./language.js";
import { announce } from "./notices.js";
import { tile } from "./tiles.js";

const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

export class Hand {
  element = h("div.hand", { role: "group", "aria-label": t("Your hand"), tabindex: -1 });
  #buttons = new Map();
  #places = new Map();
  #spots = [];
  #chosen = null;
  #marked;

  /** `onplay(spot, from)` hears the move, and the rectangle on screen that the tile left. */
  constructor(board, onplay) {
    Object.assign(this, { board, onplay });
    for (const area of [this.element, board.element]) area.addEventListener("keydown", (event) => this.#key(event));
  }

  show(tiles, spots) {
    this.#spots = spots;
    const isDeal = tiles.every((text) => !this.#buttons.has(text));
    for (const [text, button] of this.#buttons) {
      if (tiles.includes(text)) continue;
      if (button === document.activeElement) this.element.focus();
      button.remove();
      this.#buttons.delete(text);
    }
    this.#makePlaces(tiles);
    tiles.forEach((text, index) => {
      if (!this.#buttons.has(text)) this.#places.get(text).append(this.#button(text));
      const button = this.#buttons.get(text);
      const fits = this.#spotsOf(text).length > 0;
      // With a choice of ends, a tap only picks the tile up or puts it back.
      button.toggleAttribute("data-harmless", this.#spotsOf(text).length > 1);
      button.className = fits ? "playable" : "";
      button.ariaLabel = fits ? t("{tile}, playable", { tile: text }) : text;
      button.ariaDisabled = !fits;
      if (isDeal) animate(button, { transform: ["translateY(-40px) scaleX(0)", "none"] }, 300 + 60 * index);
    });
    this.element.style.setProperty("--count", Math.max(this.#places.size, 7));
    this.#choose(null);
  }

  /** The tiles' buttons, in order. */
  get buttons() {
    return [...this.element.querySelectorAll("button")];
  }

  /** A tile that is played leaves its place empty, so that no other slides under the finger. */
  #makePlaces(tiles) {
    if (tiles.length && tiles.every((text) => this.#places.has(text))) return;
    const old = this.#places;
    for (const [text, place] of old) if (!tiles.includes(text)) place.remove();
    this.#places = new Map(tiles.map((text, index) => [
      text,
      old.get(text) ?? this.element.insertBefore(h("span.place"), this.element.children[index] ?? null),
    ]));
  }

  /** Lay the tile of a move, on the end that suits the picture best. */
  play(move) {
    this.#play(this.#spots.find((spot) => spot.move === move && spot.best));
  }

  /** Point out a move such as "6-4 on 4" in the hand and on the table; `null` clears it. */
  mark(move) {
    const spot = this.#marked = this.#spots.find((spot) => spot.move === move && spot.best);
    for (const [text, button] of this.#buttons) button.classList.toggle("marked", text === spot?.tile.tile);
    this.board.ghost(spot?.tile, { reveal: true });
  }

  #spotsOf(text) {
    return this.#spots.filter((spot) => spot.tile.tile === text);
  }

  #spotAt(end) {
    return this.#spotsOf(this.#chosen).find((spot) => spot.end === end);
  }

  #button(text) {
    const onclick = (event) => this.#pick(text, event.detail === 0);
    const button = h("button", { "data-tile": text, onclick }, tile(text, { upright: true }));
    draggable(button, {
      canStart: () => this.#spotsOf(text).length > 0,
      onstart: () => this.#choose(text),
      onmove: (event) => this.board.ghost(this.#spotAt(this.board.endNear(event, 80))?.tile),
      ondrop: (event, from) => {
        const spots = this.#spotsOf(this.#chosen);
        const isOnTable = event && event.y < this.board.element.getBoundingClientRect().bottom;
        const spot = isOnTable && (spots.length === 1 ? spots[0] : this.#spotAt(this.board.endNear(event, 80)));
        if (spot) this.#play(spot, from);
      },
    });
    this.#buttons.set(text, button);
    return button;
  }

  #pick(text, byKeyboard) {
    const spots = this.#spotsOf(text);
    if (spots.length === 1) return this.#play(spots[0]);
    if (!spots.length) {
      animate(this.#buttons.get(text), { rotate: ["0deg", "-5deg", "4deg", "0deg"] }, 350);
      return announce(t("{tile} cannot be played now.", { tile: text }));
    }
    this.#choose(text === this.#chosen && !byKeyboard ? null : text);
    if (byKeyboard) $(`[data-end="${spots.find((spot) => spot.best).end}"]`, this.board.element).focus();
  }

  #choose(chosen) {
    this.#chosen = chosen;
    this.#marked = null;
    for (const [text, button] of this.#buttons) {
      button.ariaPressed = text === chosen || null;
      button.classList.remove("marked");
    }
    const ends = this.#spotsOf(chosen).map((spot) => spot.end);
    const preview = (end) => this.board.ghost((this.#marked ?? this.#spotAt(end))?.tile);
    this.board.offer(ends, (end) => this.#play(this.#spotAt(end)), preview);
  }

  #play(spot, from = this.#buttons.get(spot.tile.tile).getBoundingClientRect()) {
    if (this.board.element.contains(document.activeElement)) this.element.focus({ preventScroll: true });
    this.#choose(null);
    this.onplay(spot, from);
  }

  #key(event) {
    if (event.key === "Escape") {
      this.#buttons.get(this.#chosen)?.focus();
      this.#choose(null);
    } else if (event.key in ARROWS && !event.altKey) {
      event.preventDefault();
      const stops = [...event.currentTarget.querySelectorAll(".playable, [role=button]")];
      stops.at((stops.indexOf(document.activeElement) + ARROWS[event.key]) % stops.length)?.focus();
    }
  }
}
