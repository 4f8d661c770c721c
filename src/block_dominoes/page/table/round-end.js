// The end of a round: the tiles turned up, the score sheet, and where to go next.
import { backToBoard } from "../ui/coach/board-link.js";
import { enterTable, goTo, keepTokens, tableApi } from "../ui/transport.js";
import { attempt } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { roundResult, scoreSheet } from "../ui/results.js";
import { listed } from "../ui/words.js";
import { highlights } from "./calls.js";
import { nextLevel } from "./next-level.js";
import { askAfter, isOut, seatWithBot } from "./waiting.js";

const primary = (label, action) => h("button.primary", { id: "onward", onclick: attempt(action) }, label);

/** The match may have been deleted, before this deal ends or while its result is on show. */
function wayBack(parent) {
  const home = h("a.button.primary", { id: "onward", href: "/" }, t("That match is deleted. Go home"));
  const isThere = () =>
    tableApi(parent, "/summary").then(() => true, ({ status }) => status !== 404 || back.replaceWith(home));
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
  const offer = missed
    ? h("button", { onclick: attempt(standIn) }, t("{name} is away. Let a bot play", missed))
    : askAfter(session, state);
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
      primary(t("Take my seat back"), () => session.send("/reclaim", {}, lent)),
    ];
  }
  if (phase === "over") {
    return primary(rematch ? t("Join the rematch") : t("Rematch"), async () => {
      const { id } = await session.request("/rematch?wait=false", { body: {} });
      keepTokens(id, session.tokens);
      await goTo(`/t/${id}`);
    });
  }
  if (!seats[seat].ready || waiting) return primary(t("Next round"), () => session.sendForAll("/next", { round }));
  return waitingFor(session, state);
}

export function roundEnd(session, state) {
  const { id, names, rules, round, outcome, result, sheet, kind } = state;
  const swap = () => enterTable(`/tables/${id}/swap`, { token: session.tokenOf(state.seat), body: { round } });
  return [
    h(
      "div.stack",
      { tabindex: 0 },
      h("div", result.verdict && h("h2", result.verdict), h(result.verdict ? "p" : "h2", result.explanation[0])),
      highlights(state),
      result.verdict && state.seats.filter((seat) => !seat.bot).length === 1 && nextLevel(state),
      roundResult(names, outcome, result),
      kind === "match" && scoreSheet(rules, names, sheet.slice(-5).reverse()),
      kind === "match" && h("button.quiet", { onclick: attempt(swap) }, t("Play this deal again from the other seat")),
    ),
    h(
      "div.actions",
      h("div.stack.onward", onward(session, state)),
      h("a.button", { href: `/review?table=${id}${result.verdict ? "" : `&round=${round}`}` }, t("Review")),
    ),
  ];
}
