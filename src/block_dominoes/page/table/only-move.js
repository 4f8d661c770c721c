// Against bots, a turn that has only one move can play itself.
import { button } from "../ui/controls.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { setter, settings } from "../ui/settings.js";
import { recall, remember } from "../ui/storage.js";

const MOST_OFFERS = 5;

const isForced = ({ seats, spots, legal_moves, can_hand_over, can_pass_falsely }) =>
  spots.length > 0 && legal_moves.length === 1 && !can_hand_over && !can_pass_falsely &&
  seats.filter(({ bot }) => !bot).length === 1;

export class OnlyMove {
  #furthest = -1;
  #round;
  #due;
  #timer;

  constructor(hand) {
    this.hand = hand;
  }

  /** A turn that comes again, having been taken back or refused, is left to the player. */
  see(frame) {
    const { round, history: { length: turn } } = frame;
    if (round !== this.#round) [this.#round, this.#furthest] = [round, -1];
    const due = isForced(frame) && turn >= this.#furthest ? turn : null;
    this.#furthest = Math.max(this.#furthest, turn);
    if (due === this.#due) return;
    clearTimeout(this.#timer);
    this.#due = due;
    if (due === null) return;
    if (settings.auto) this.#timer = setTimeout(() => this.hand.play(frame.legal_moves[0]), settings.pace);
    else remember("offers", recall("offers", 0) + 1);
  }

  /** A button, for the first few such turns. After those, it is in the settings alone. */
  offer({ legal_moves: [move] }) {
    const accept = () => {
      setter("auto")(true);
      toast(t("From now on, your only move plays itself. You can turn this off in the settings."));
      this.hand.play(move);
    };
    const isOffered = this.#due !== null && !settings.auto && recall("offers") <= MOST_OFFERS;
    return isOffered && button(t("Autoplay forced moves"), accept, ".offer");
  }
}
