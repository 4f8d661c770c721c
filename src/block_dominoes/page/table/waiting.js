// When the table is waiting for somebody: what the others can do about it, and how that person answers.
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";
import { attempt } from "../ui/notices.js";
import { shownName } from "../ui/words.js";
import * as api from "./api.js";

/** Whether a person cannot play just now: they are away, or are back only from the next round. */
export const isOut = ({ bot, stand_in, connected, returning }) => !bot && !stand_in && (!connected || returning);

/** The seat at this device that a bot is playing, or -1. */
export const seatWithBot = (session, { seats, waiting }) =>
  seats.findIndex((player, seat) => !waiting && player.stand_in && session.tokenOf(seat));

/** A button for asking after someone who has kept the table waiting, or word that they have been asked. */
export function askAfter(session, { overdue, called, waiting }) {
  const seat = overdue.find((seat) => !session.tokenOf(seat));
  if (seat === undefined || waiting) return null;
  const person = session.people[seat];
  if (called.includes(seat)) return h("p.asked", { role: "status" }, t("{name} has been asked to answer", person));
  return button(t("Is {name} still there?", person), () => session.send(api.call, seat));
}

/** Gives a function that keeps a question open for as long as somebody at this device is being called. */
export function callAnswerer(session, oncall) {
  let dialog = null;
  return () => {
    const { called, phase, seconds_to_answer: seconds, waiting } = session.state;
    const seat = waiting ? undefined : called.find((seat) => session.tokenOf(seat));
    if (seat === undefined) {
      const open = dialog;
      dialog = null;
      return open?.close();
    }
    if (dialog) return;
    const outcome = phase === "lobby"
      ? tn(
        "Unless you answer within {count} second, another player becomes the host.",
        "Unless you answer within {count} seconds, another player becomes the host.",
        seconds,
      )
      : tn(
        "Unless you answer within {count} second, a bot plays for you until you take your seat back.",
        "Unless you answer within {count} seconds, a bot plays for you until you take your seat back.",
        seconds,
      );
    const answer = h("button.primary", { onclick: () => asked.close() }, t("I am here"));
    const asked = dialog = openDialog(
      t("{name}, are you still there?", { name: shownName(session.people[seat].name) }),
      h("p", outcome),
      answer,
    );
    // However the question is put away, somebody is there. If the answer is lost, it is asked again.
    const send = attempt(() => session.send(api.here, null, seat).finally(() => dialog === asked && (dialog = null)));
    asked.addEventListener("close", () => dialog === asked && send());
    oncall();
  };
}
