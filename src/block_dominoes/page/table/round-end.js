// The end of a round: the tiles turned up, the score sheet, and where to go next.
import { goTo } from "../ui/address.js";
import { backToBoard } from "../ui/coach/board-link.js";
import { button, linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { roundResult, scoreSheet } from "../ui/results.js";
import { goToTable } from "../ui/secrets.js";
import { listed } from "../ui/words.js";
import * as api from "./api.js";
import { highlights } from "./calls.js";
import { nextLevel } from "./next-level.js";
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
  return [h("p.note", { role: "status" }, t("Waiting for {names}", { names: listed(names) })), offer];
}

function onward(session, state) {
  const { phase, kind, parent, round, rematch, seats, seat, waiting, names } = state;
  const lent = seatWithBot(session, state);
  if (kind === "swap" && parent) return wayBack(parent);
  const board = backToBoard(state.id);
  if (board) return board;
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
  if (!seats[seat].ready || waiting) return primary(t("Next round"), () => session.sendForAll(api.nextRound, round));
  return waitingFor(session, state);
}

export function roundEnd(session, state) {
  const { id, names, round, outcome, result, sheet, kind } = state;
  const swap = async () => goToTable(await session.request(api.swap, round, state.seat));
  return [
    h(
      "div.stack",
      { tabindex: 0 },
      h("div", result.verdict && h("h2", result.verdict), h(result.verdict ? "p" : "h2", result.explanation[0])),
      highlights(state),
      result.verdict && state.seats.filter((seat) => !seat.bot).length === 1 && nextLevel(state),
      roundResult(names, outcome, result),
      kind === "match" && scoreSheet(state, sheet.slice(-5).reverse()),
      kind === "match" && button(t("Play this deal again from the other seat"), swap, ".quiet"),
    ),
    h(
      "div.actions",
      h("div.stack.onward", onward(session, state)),
      linkButton(t("Review"), `/review?table=${id}${result.verdict ? "" : `&round=${round}`}`),
    ),
  ];
}
