// The slot for the coach's panel, which is loaded when the player first asks for it.
import { $, h } from "../shared/dom.js";

export class CoachSlot {
  isOpen = false;
  #element = h("div");
  #panel;
  #position;

  constructor(session, hand) {
    this.table = { request: (path, options) => session.request(path, options), mark: (move) => hand.mark(move) };
  }

  async toggle() {
    const { mountPanel } = await import("../coach/panel.js");
    this.#panel ??= mountPanel(this.#element, this.table);
    this.isOpen = !this.isOpen;
    this.#position = null;
    this.table.mark(null);
  }

  show(frame, isCovered) {
    const slot = $("#coach");
    slot.hidden = !this.isOpen || !frame.aids || frame.phase !== "playing" || frame.waiting || isCovered;
    // What the coach told one player leaves the page with their hand.
    if (isCovered) {
      this.#element.remove();
      this.#position = null;
    }
    const position = `${frame.version} ${frame.seat}`;
    // A bot's turn is gone before the panel could say anything about it.
    const { bot, stand_in } = frame.seats[frame.to_play] ?? {};
    if (slot.hidden || frame.behind || bot || stand_in || position === this.#position) return;
    this.#position = position;
    this.#panel.update(frame);
    if (!this.#element.isConnected) slot.append(this.#element);
  }
}
