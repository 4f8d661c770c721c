// The slot for the coach's panel, which is loaded when the player first asks for it.
import { $, h } from "../shared/dom.js";

export class CoachSlot {
  isOpen = false;
  #panel;
  #position;

  constructor(session, hand) {
    this.table = { request: (path, options) => session.request(path, options), mark: (move) => hand.mark(move) };
  }

  async toggle() {
    const { mountPanel } = await import("../coach/panel.js");
    this.#panel ??= mountPanel($("#coach").appendChild(h("div")), this.table);
    this.isOpen = !this.isOpen;
    this.#position = null;
    this.table.mark(null);
  }

  show(frame, isCovered) {
    const slot = $("#coach");
    slot.hidden = !this.isOpen || !frame.aids || frame.phase !== "playing" || frame.waiting || isCovered;
    const position = `${frame.version} ${frame.seat}`;
    // A bot's turn is gone before the panel could say anything about it.
    const { bot, stand_in } = frame.seats[frame.to_play] ?? {};
    if (slot.hidden || frame.behind || bot || stand_in || position === this.#position) return;
    this.#position = position;
    this.#panel.update(frame);
  }
}
