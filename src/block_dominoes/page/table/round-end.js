// The end of a round: the tiles turned up, the score sheet, and where to go next.
import { goTo } from "../ui/address.js";
import { backToBoard } from "../ui/coach/board-link.js";
import { button, iconButton, linkButton, OPENS } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { sharePostcard } from "../ui/postcard.js";
import { scoreSheet, shownHand } from "../ui/results.js";
import { goToTable } from "../ui/secrets.js";
import { areAllied, isYou, listed, partners } from "../ui/words.js";
import * as api from "./api.js";
import { nextLevel } from "./next-level.js";
import { backToTheRoom } from "./room-following.js";
import { tallyTables, watcherOffer } from "./room.js";
import { handsBySide, headline, highlights, matchHeadline } from "./round-result.js";
import { askAfter, isOut, seatWithBot } from "./waiting.js";

const primary = (label, action) => button(label, action, ".primary", { id: "onward" });

/** The match may have been deleted, before this deal ends or while its result is on show. */
function wayBack(parent) {
  const home = h("a.button.primary", { id: "onward", href: "/" }, t("That match is deleted. Go home"));
  const isThere = () =>
    api.tableSummary(parent).then(() => true, ({ status }) => status !== 404 || back.replaceWith(home));
  const back = primary(t("Back to the match"), async () => await isThere() && goTo(`/t/${parent}`));
  isThere();
  return back;
}

function waitingFor(session, state) {
  const { seats, host, waiting } = state;
  const awaited = seats.filter((other) => !other.bot && !other.stand_in && !other.ready);
  const missed = !waiting && session.tokenOf(host) && awaited.find((other) => isOut(other) && !other.returning);
  const standIn = () => session.standIn(seats.indexOf(missed));
  const names = awaited.map((other) => other.connected ? other.name : t("{name} (away)", other));
  const offer = missed ? button(t("{name} is away. Let a bot play", missed), standIn) : askAfter(session, state);
  offer?.classList.add("offer");
  const word = names.length ? t("Waiting for {names}", { names: listed(names) }) : t("Only bots are playing.");
  return [h("p.note", { role: "status" }, word), offer];
}

function onward(session, state) {
  const { phase, kind, parent, round, rematch, seats, seat, waiting, names, room, place } = state;
  const lent = seatWithBot(session, state);
  if (kind === "swap" && parent) return wayBack(parent);
  const board = backToBoard(state.id);
  if (board) return board;
  if (room && phase === "over") {
    const word = session.ahead && h("p.note.offer", { role: "status" }, t("Everybody is going back to the room."));
    return [primary(t("Back to the room"), () => backToTheRoom(session)), word];
  }
  if (lent >= 0 && !rematch) {
    return [
      h(
        "p.note",
        session.isShared ? t("A bot is playing for {name}.", { name: names[lent] }) : t("A bot is playing for you."),
      ),
      primary(t("Take my seat back"), () => session.reclaim(lent)),
    ];
  }
  if (phase === "over") {
    const play = async () => goToTable({ id: (await session.request(api.rematch)).id, tokens: session.tokens });
    return primary(rematch ? t("Join the rematch") : t("Rematch"), play);
  }
  if (seat === null) {
    const { wants, ready } = room.watchers[place - seats.length];
    const isAwaited = wants !== null && !ready && seats.every((other) => other.bot || other.stand_in);
    if (isAwaited) return primary(t("Next round"), () => session.send(api.nextRound, round));
    return [waitingFor(session, state), h("div.row.wrap.offer", watcherOffer(session, state))];
  }
  if (!seats[seat].ready || waiting) return primary(t("Next round"), () => session.sendForAll(api.nextRound, round));
  return waitingFor(session, state);
}

/** Whoever gets it would take "You" for themselves, and a bot's nickname says less than its level. */
function share({ sides, seats, names, scores, result }) {
  const name = (seat) =>
    isYou(names[seat]) ? t("Me") : names[seat] + (seats[seat].level ? ` (${seats[seat].level})` : "");
  const standing = sides.map((side) => ({ name: partners(side.map(name)), score: scores[side[0]] }));
  return sharePostcard(standing, result.moments);
}

export function roundEnd(session, state, isNew) {
  const { id, round, result: { verdict, explanation, boneyard }, sheet, kind, seat } = state,
    { room } = session.ahead ?? state;
  const swap = async () => goToTable(await session.request(api.swap, round, state.seat));
  const { hasNoSide } = session;
  const title = !verdict ? headline(state, hasNoSide) : hasNoSide ? verdict : matchHeadline(state);
  const whoWon = verdict && !hasNoSide && !areAllied(state, state.seat, state.winner) && `${verdict} `;
  return [
    h("header", h("h2", title), h("p.muted", whoWon, explanation[0]), highlights(state)),
    handsBySide(state, isNew),
    h(
      "div.actions",
      h("div.stack.onward", onward(session, state)),
      h(
        "div.row",
        linkButton(t("Review"), `/review?table=${id}${verdict ? "" : `&round=${round}`}`),
        verdict && iconButton("share", t("Share the result"), () => share(state), OPENS),
      ),
    ),
    room?.tally && h("details", h("summary", t("The tally")), h("div.stack", tallyTables(room))),
    verdict && !room && state.seats.filter((seat) => !seat.bot).length === 1 && nextLevel(state),
    h(
      "details",
      { open: matchMedia("(min-width: 700px) and (min-height: 560px)").matches },
      h("summary", t("The sums and the sheet")),
      h(
        "div.stack",
        explanation.length > 1 && h("div.note", explanation.slice(1).map((text) => h("p", text))),
        boneyard.length > 0 && shownHand(t("Boneyard"), boneyard),
        kind === "match" && scoreSheet(state, sheet.slice(-5).reverse()),
        kind === "match" && seat !== null && button(t("Play this deal again from the other seat"), swap, ".quiet"),
      ),
    ),
  ];
}
