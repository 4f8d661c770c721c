// The page of one table: from the door, through the lobby, into play.
import { $, fill } from "../ui/dom.js";
import { location } from "../ui/host.js";
import { t } from "../ui/language.js";
import { addMasthead, deadEnd } from "../ui/masthead.js";
import { forgetPrivateWords, toast } from "../ui/notices.js";
import { keepTokens, tokensOf } from "../ui/secrets.js";
import { sound } from "../ui/sounds.js";
import { remember } from "../ui/storage.js";
import { COMPILING } from "../ui/words.js";
import * as api from "./api.js";
import { ownTokens, takeSeats } from "./join.js";
import { lobby } from "./lobby.js";
import { movedAway, moveWarner, noteIfMoved } from "./moved-seats.js";
import { Pacer } from "./pacer.js";
import { peopleDialog } from "./people.js";
import { roomFollower } from "./room-following.js";
import { Screen } from "./screen.js";
import { Session } from "./session.js";
import { Talk } from "./talk.js";
import { callAnswerer } from "./waiting.js";

const id = location.pathname.split("/")[2];
const door = $("#door");

function showGame(isShown) {
  $("#game").hidden = !isShown;
  door.hidden = $(".masthead").hidden = isShown;
}

const LOST_SEAT = {
  room: t("You are no longer in this room: the host has removed you, or this device was disconnected."),
  lobby: t("You no longer have a seat here: the host has removed you, or this device was disconnected."),
  begun: t("You no longer have a seat here: its holder has taken it back, or this device was disconnected."),
};

/** What to show for a token that holds no seat any more, or `null` if this browser has others to go on with. */
async function withoutToken(token, where) {
  const seat = await noteIfMoved(id, token);
  const others = tokensOf(id).filter((held) => held !== token);
  if (seat !== undefined && !others.length) return movedAway(id, seat);
  // A token can end with a key or another device, while the seat is still this player's.
  const fresh = seat === undefined ? await ownTokens(id) : [];
  keepTokens(id, fresh.length ? fresh : others);
  return tokensOf(id).length ? null : deadEnd(LOST_SEAT[where]);
}

async function ongone(session, code, token) {
  if (session.isLeaving) return;
  session.isLeaving = true;
  const { room, phase, place, waiting } = session.state ?? {};
  const isBorrowed = room && (waiting || session.people[place].moved);
  const where = room && !isBorrowed ? "room" : phase === "lobby" ? "lobby" : "begun";
  showGame(false);
  fill(door);
  $(".toast")?.remove();
  forgetPrivateWords();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  // A room outlasts a match that is deleted.
  if (code !== 4401 && room && await api.tableSummary(id).catch(() => false)) return location.reload();
  // The token of a missing table is kept: a restore, or the right data folder, may bring the table back.
  if (code !== 4401) return fill(door, deadEnd(room ? t("This room is gone.") : t("This table is gone.")));
  const ending = await withoutToken(token, where).catch((error) => deadEnd(error.message));
  if (ending) fill(door, ending);
  else location.reload();
}

function sitDown(tokens) {
  const session = new Session(id, tokens, { onchange, ongone: (code, token) => ongone(session, code, token) });
  const people = peopleDialog(session);
  const talk = new Talk(session);
  const screen = new Screen(session, { people, talk });
  const pacer = new Pacer((frame, isNew) => screen.draw(frame, isNew));
  const answerCalls = callAnswerer(session, () => sound("turn"));
  const warnOfMoves = moveWarner(session);
  const followRoom = roomFollower(session);
  let waitingRoom, heard;

  function onchange() {
    const { state, fault } = session;
    const isCompiling = state?.engine === "compiling" && state.seats.some((seat) => seat.bot);
    const warning = fault ?? state?.trouble ?? (isCompiling ? COMPILING : "");
    if ($("#banner").textContent !== warning) fill($("#banner"), warning || null);
    if (!state || (state.room && followRoom())) return;
    const news = state.notices.filter((notice) => notice.number > heard);
    heard = state.notices.at(-1)?.number ?? -1;
    if (news.length) toast(news.map((notice) => notice.text).join(" "), { isPublic: true });
    answerCalls();
    warnOfMoves();
    // Whoever has finished a match is past the guided round.
    if (state.kind === "match" && state.phase === "over") remember("guided", true);
    showGame(state.phase !== "lobby");
    if (state.phase === "lobby") (waitingRoom ??= lobby(session, door, talk)).update();
    else {
      fill(door);
      people.update();
      pacer.take(state);
    }
    $("#bubbles").hidden = !state.room;
    if (state.room && state.phase !== "lobby") talk.placeIn($("#side"));
    if (state.room) talk.update();
  }
}

addMasthead();
takeSeats(id, door).then(sitDown, (error) => fill(door, deadEnd(error.message)));
