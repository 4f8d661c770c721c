// Going on with a room from one match to the next.
import { location } from "../ui/host.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { keepTokens, tokensOf } from "../ui/secrets.js";
import { tab } from "../ui/storage.js";
import * as api from "./api.js";

const TIME_FOR_THE_RESULT = 10_000;

/** Gives a function that keeps the page at the room's present table, and says whether it is about to go there. */
export function roomFollower(session) {
  let timer;
  if (tab.recall("stopped")) toast(t("The host stopped the match.")), tab.remember("stopped", false);
  return () => {
    const { id, room, rematch, phase } = session.state;
    const isAtTheRoom = session.id === room.id;
    if (phase === "over" && isAtTheRoom) tab.remember(`played.${room.id}`, id);
    if (phase === "over" && rematch && isAtTheRoom && !timer) {
      session.connect(); // so that the others see that this person is still here, and can talk to them
      timer = setTimeout(() => location.reload(), TIME_FOR_THE_RESULT);
    }
    if (rematch ? phase === "over" : isAtTheRoom) return false;
    if (rematch) tab.remember("stopped", true);
    if (!session.isLeaving) isAtTheRoom ? location.reload() : toRoom(session, "replace");
    return session.isLeaving = true;
  };
}

function toRoom({ id, tokens, state: { room, rematch } }, how) {
  if (!rematch && !tokensOf(room.id).length) keepTokens(room.id, tokens);
  if (!rematch) keepTokens(id, []);
  location[how](`/t/${room.id}`);
}

export async function backToTheRoom(session) {
  await session.request(api.rematch);
  if (session.id === session.state.room.id) location.reload();
  else toRoom(session, "assign");
}
