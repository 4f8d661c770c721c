// A seat that a rejoin link moves to another device, and taking it back.
import { button, linkButton } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { location } from "../ui/host.js";
import { t } from "../ui/language.js";
import { attempt } from "../ui/notices.js";
import { keepTokens, tokensOf } from "../ui/secrets.js";
import { recall, remember } from "../ui/storage.js";
import { shownName } from "../ui/words.js";
import * as api from "./api.js";

/** This browser's tokens for such seats, by seat. */
export const movedSeats = (id) => recall(`moved.${id}`, {});

/** Resolves to the seat that has been moved from this token, or to `undefined` if the token has ended. */
export async function noteIfMoved(id, token) {
  const error = await api.state({ id, token }).then(() => null, (error) => error);
  if (error && error.status !== 401) throw error;
  if (error?.kind !== "seat_moved") return;
  remember(`moved.${id}`, { ...movedSeats(id), [error.arguments.seat]: token });
  return error.arguments.seat;
}

export async function takeBack(id, seat) {
  const { [seat]: token, ...others } = movedSeats(id);
  await api.reclaim({ id, token });
  keepTokens(id, [...tokensOf(id), token]);
  remember(`moved.${id}`, others);
  location.reload();
}

export const movedAway = (id, seat) =>
  h(
    "div.card.stack",
    h("h1", t("Your seat is on another device")),
    h("p", t("A rejoin link moved it there. If you take it back, that device loses the seat, and the table is told.")),
    button(t("Take my seat back"), () => takeBack(id, seat), ".primary"),
    linkButton(t("Home"), "/"),
  );

/** Gives a function that asks, once, when a rejoin link is about to move a seat from this device. */
export function moveWarner(session) {
  const warned = new Set();
  const warn = attempt(async (seat, name) => {
    const text = t(
      "Somebody has opened a rejoin link for this seat, and gets its tiles from the next round.",
    );
    const title = t("{name}, your seat is about to move", { name: shownName(name) });
    if (await confirmDialog(title, text, t("Keep my seat"), t("Let it move"))) await session.reclaim(seat);
  });
  return () => {
    const { seats, waiting } = session.state;
    seats.forEach(({ moving, name }, seat) => {
      if (!moving) return warned.delete(seat);
      if (waiting || warned.has(seat) || !session.tokenOf(seat)) return;
      warned.add(seat);
      warn(seat, name);
    });
  };
}
