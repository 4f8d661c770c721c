// The slot for the coach's panel, which is loaded when the player first asks for it.
import { $, h } from "../ui/dom.js";
import { recall, remember } from "../ui/storage.js";

export class CoachSlot {
  isOpen = false;
  #element = h("div");
  #panel;
  #position;
  #session;
  #wasOpen;

  constructor(session, hand) {
    this.table = { request: (route) => session.request(route), mark: (move) => hand.mark(move) };
    this.#session = session;
    this.#wasOpen = recall("coach.table") === session.id;
  }

  async toggle() {
    const { mountPanel } = await import("./coach-panel.js");
    this.#panel ??= mountPanel(this.#element, this.table);
    this.isOpen = !this.isOpen;
    remember("coach.table", this.isOpen && this.#session.id);
    this.#position = null;
    this.table.mark(null);
  }

  show(frame, isCovered) {
    // The panel stays open over a reload. If it cannot be loaded, the player can still ask for it.
    const isAllowed = frame.aids && frame.seat !== null;
    if (this.#wasOpen && isAllowed) {
      this.#wasOpen = false;
      this.toggle().then(() => this.#session.onchange(), () => {});
    }
    const slot = $("#coach");
    slot.hidden = !this.isOpen || !isAllowed || frame.phase !== "playing" || frame.waiting || isCovered;
    // What the coach told one player leaves the page with their hand.
    if (isCovered) {
      this.#element.remove();
      this.#position = null;
    }
    const position = JSON.stringify([frame.round, frame.history, frame.to_play, frame.seat]);
    // A bot's turn is gone before the panel could say anything about it.
    const { bot, stand_in } = frame.seats[frame.to_play] ?? {};
    if (slot.hidden || frame.behind || bot || stand_in || position === this.#position) return;
    this.#position = position;
    this.#panel.update(frame);
    if (!this.#element.isConnected) slot.append(this.#element);
  }
}
