// The end of a round: the tiles turned up, the score sheet, and where to go next.
import { enterTable, keepTokens } from "../shared/api.js";
import { attempt } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { roundResult, scoreSheet } from "../shared/results.js";
import { listed } from "../shared/words.js";

function onward(session, { phase, kind, parent, round, rematch, seats, seat, waiting, host }) {
  const button = (label, action) => h("button.primary", { id: "onward", onclick: attempt(action) }, label);
  if (kind === "swap" && parent) return button("Back to the match", () => location.assign(`/t/${parent}`));
  if (phase === "over") {
    return button(rematch ? "Join the rematch" : "Rematch", async () => {
      const { id } = await session.request("/rematch?wait=false", { body: {} });
      keepTokens(id, session.tokens);
      location.assign(`/t/${id}`);
    });
  }
  if (!seats[seat].ready || waiting) return button("Next round", () => session.sendForAll("/next", { round }));
  const awaited = seats.filter((other) => !other.bot && !other.stand_in && !other.ready);
  const missed = session.tokenOf(host) && awaited.find((other) => !other.connected);
  const standIn = () => session.standIn(seats.indexOf(missed));
  if (missed) return h("button", { onclick: attempt(standIn) }, `${missed.name} is away. Let a bot play`);
  const names = awaited.map((other) => other.connected ? other.name : `${other.name} (away)`);
  return h("p.note", { role: "status" }, `Waiting for ${listed(names)}`);
}

export function roundEnd(session, state) {
  const { id, names, rules, round, outcome, result, sheet, kind } = state;
  const swap = () => enterTable(`/tables/${id}/swap`, { token: session.tokenOf(state.seat), body: { round } });
  return [
    h(
      "div.stack",
      { tabindex: 0 },
      h("div", result.verdict && h("h2", result.verdict), h(result.verdict ? "p" : "h2", result.explanation[0])),
      roundResult(names, outcome, result),
      kind === "match" && scoreSheet(rules, names, sheet.slice(-5).reverse()),
    ),
    h(
      "div.actions",
      onward(session, state),
      h("a.button", { href: `/review?table=${id}${result.verdict ? "" : `&round=${round}`}` }, "Review"),
      kind === "match" && h("button.quiet", { onclick: attempt(swap) }, "Play this deal again from the other seat"),
    ),
  ];
}
