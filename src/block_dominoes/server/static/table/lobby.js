// Before the first deal: who is in, the invite, and the host's arrangements.
import { api } from "../shared/api.js";
import { iconButton, select } from "../shared/controls.js";
import { attempt } from "../shared/dialogs.js";
import { fill, h, refill } from "../shared/dom.js";
import { rulesCard } from "../shared/rules-form.js";
import { recall, remember } from "../shared/storage.js";
import { botLabel, counted } from "../shared/words.js";
import { absence } from "./panels.js";
import { aidsAgreement } from "./people.js";
import { shareCard } from "./sharing.js";

export function lobby(session, root) {
  const players = h("section.card.stack");
  const invite = h("section.card.stack", { hidden: true });
  let bots = [];
  let drawn;
  const asHost = (path, body) => attempt(() => session.send(path, body, session.state.host))();
  const hostToken = () => session.tokenOf(session.state.host);

  const fetchInvite = attempt(async () => {
    const body = { invite: recall(`invite.${session.id}`) ?? undefined };
    const link = await session.request("/invite", { body, token: hostToken() });
    remember(`invite.${session.id}`, link.invite);
    fill(invite, h("h2", "Invite your friends"), shareCard(link)).hidden = false;
    ({ bots } = await api("/info"));
    update();
  });

  function seatItem(player, seat, seats) {
    const isPerson = player.taken && !player.bot;
    const choices = [["human", "Open for a friend"], ...bots.map(({ name }) => [name, botLabel(name)])];
    const give = (player) => asHost(`/seats/${seat}`, { player });
    const chooser = { class: "grow", "aria-label": `Seat ${seat + 1}`, onchange: ({ target }) => give(target.value) };
    const above = (seat || seats.length) - 1;
    const order = [...seats.keys()].with(seat, above).with(above, seat);
    return h(
      "li.row",
      h("span.badge", session.state.rules.teams ? `Team ${"AB"[seat % 2]}` : seat + 1),
      hostToken() && !isPerson ? select(chooser, choices, player.bot) : h(
        "p.grow",
        player.taken ? player.name : h("i", "Empty"),
        isPerson && h("span.muted", " ", session.tokenOf(seat) ? "this device" : absence(player) || "connected"),
      ),
      hostToken() && isPerson && !session.tokenOf(seat) &&
        iconButton("close", `Remove ${player.name}`, () => give("human")),
      hostToken() && iconButton("up", `Move seat ${seat + 1} up`, () => asHost("/arrange", { order })),
    );
  }

  function update() {
    const { seats, names, host } = session.state;
    const key = JSON.stringify([seats, bots, hostToken()]);
    if (key === drawn) return;
    drawn = key;
    if (hostToken() && invite.hidden) fetchInvite();
    const empty = seats.filter((seat) => !seat.taken).length;
    const wait = empty ? `Waiting for ${counted(empty, "player")}` : `Waiting for ${names[host]} to start`;
    const start = h(
      "button.primary",
      { disabled: empty > 0, onclick: () => asHost("/start") },
      empty ? wait : "Start the match",
    );
    refill(
      players,
      h("h2", "Who is in"),
      h("ul.list", seats.map(seatItem)),
      aidsAgreement(session),
      hostToken() ? start : h("p.note", wait),
    );
  }

  const rules = h("section.card.stack", h("h2", "The rules"), rulesCard(session.state.card));
  fill(root, h("h1.sr-only", "Lobby"), h("div.lobby", invite, h("div.stack", players, rules)));
  return { update };
}
