// Before the first deal: who is in, the invite, and the host's arrangements.
import { api, goTo, keepTokens } from "../shared/api.js";
import { field, iconButton, select } from "../shared/controls.js";
import { attempt, confirmDialog, openDialog } from "../shared/dialogs.js";
import { fill, h, refill } from "../shared/dom.js";
import { nameIn, nameInput } from "../shared/names.js";
import { rulesCard } from "../shared/rules-form.js";
import { recall, remember } from "../shared/storage.js";
import { botLabel, counted } from "../shared/words.js";
import { aidsAgreement, presence, showRejoinLink } from "./people.js";
import { shareCard } from "./sharing.js";
import { askAfter } from "./waiting.js";

function askForName(session, seat) {
  const name = nameInput({ required: true, value: session.state.names[seat], autofocus: true });
  const save = attempt(async () => {
    nameIn(name);
    if (!name.reportValidity()) return;
    await session.send("/name", { name: name.value }, seat);
    if (!session.isShared) remember("name", name.value);
    dialog.close();
  });
  const onsubmit = (event) => (event.preventDefault(), save());
  const dialog = openDialog(
    "Change the name",
    h("form.stack", { onsubmit }, field("Name", name), h("button.primary", "Save")),
  );
}

async function leave(session) {
  if (!await confirmDialog("Leave this table?", "You need the invite to sit down again.", "Leave")) return;
  session.isLeaving = true;
  await session.request("/leave", { body: {} }).catch((error) => {
    session.isLeaving = false;
    throw error;
  });
  keepTokens(session.id, []);
  await goTo("/");
}

export function lobby(session, root) {
  const players = h("section.card.stack");
  const invite = h("section.card.stack", { hidden: true });
  let bots = [];
  let drawn, isInviteFresh;
  const asHost = (path, body) => attempt(() => session.send(path, body, session.state.host).finally(redraw))();
  const redraw = () => (drawn = null, update());
  const hostToken = () => session.tokenOf(session.state.host);

  const fetchInvite = attempt(async () => {
    const body = { invite: recall(`invite.${session.id}`) ?? undefined };
    const link = await session.request("/invite", { body, token: hostToken() });
    remember(`invite.${session.id}`, link.invite);
    fill(invite, h("h2", "Invite your friends"), shareCard(link));
    ({ bots } = await api("/info"));
    isInviteFresh = true;
    redraw();
  });

  function seatItem(player, seat, seats) {
    const isPerson = player.taken && !player.bot;
    const choices = [["human", "Empty"], ...bots.map((bot) => [bot.name, botLabel(bot)])];
    const give = (player) => asHost(`/seats/${seat}`, { player });
    const chooser = { class: "grow", "aria-label": `Seat ${seat + 1}`, onchange: ({ target }) => give(target.value) };
    const remove = async () =>
      await confirmDialog(`Remove ${player.name}?`, "They need the invite to sit down again.", "Remove") &&
      give("human");
    const above = (seat || seats.length) - 1;
    const order = [...seats.keys()].with(seat, above).with(above, seat);
    const canHelp = hostToken() && isPerson && !session.tokenOf(seat);
    const rejoin = attempt(() => showRejoinLink(session, seat));
    return h(
      "li.row.wrap",
      h("span.badge", session.state.rules.teams ? `Team ${"AB"[seat % 2]}` : seat + 1),
      hostToken() && !isPerson ? select(chooser, choices, player.bot) : h(
        "p.grow.person",
        player.taken ? player.name : h("i", "Empty"),
        player.taken && presence(session, seat),
      ),
      session.tokenOf(seat) && iconButton("pen", `Change the name ${player.name}`, () => askForName(session, seat)),
      canHelp && iconButton("close", `Remove ${player.name}`, remove),
      hostToken() && iconButton("up", `Move seat ${seat + 1} up`, () => asHost("/arrange", { order })),
      canHelp && !player.connected && h("button.rejoin", { onclick: rejoin }, "Rejoin link"),
    );
  }

  function update() {
    const { seats, names, host, phase, overdue, called, rules: { teams } } = session.state;
    if (phase !== "lobby") return;
    // A restored backup can bring the lobby back.
    if (!page.isConnected) fill(root, h("h1.sr-only", "Lobby"), page);
    // A server that has been started again may have a new address for friends.
    if (session.fault) isInviteFresh = false;
    else if (hostToken() && !isInviteFresh) fetchInvite();
    const key = JSON.stringify([seats, bots, host, hostToken(), overdue, called]);
    if (key === drawn) return;
    drawn = key;
    const empty = seats.filter((seat) => !seat.taken).length;
    invite.hidden = !empty || !hostToken() || !invite.firstChild;
    const advice = [
      teams && "The arrows change the seats, and so the teams.",
      empty && "The computer can take an empty seat.",
    ].filter(Boolean).join(" ");
    const wait = empty ? `Waiting for ${counted(empty, "player")}` : `Waiting for ${names[host]} to start`;
    const start = h(
      "button.primary",
      { disabled: empty > 0, onclick: () => asHost("/start") },
      empty ? wait : "Start the match",
    );
    const founder = seats.findIndex((player) => player.former_host);
    const isOwnTable = session.tokenOf(founder < 0 ? host : founder);
    const button = (label, action) => h("button", { onclick: attempt(action) }, label);
    refill(
      players,
      h("h2", "Who is in"),
      h("ul.list", seats.map(seatItem)),
      hostToken() && advice !== "" && h("p.muted", advice),
      aidsAgreement(session),
      hostToken() ? start : h("p.note", wait),
      askAfter(session, session.state),
      isOwnTable && founder >= 0 && button("Be the host again", () => session.send("/here", {}, founder)),
      !isOwnTable && button("Leave the table", () => leave(session)),
    );
  }

  const rules = h("section.card.stack", h("h2", "The rules"), rulesCard(session.state.card));
  const page = h("div.lobby", invite, players, rules);
  return { update };
}
