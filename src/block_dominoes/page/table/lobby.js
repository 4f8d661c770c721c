// Before the first deal: who is in, the invite, and the host's arrangements.
import { api, goTo, keepTokens } from "../ui/transport.js";
import { field, iconButton, select } from "../ui/controls.js";
import { attempt, confirmDialog, openDialog } from "../ui/dialogs.js";
import { fill, h, refill } from "../ui/dom.js";
import { t, tc, tn } from "../ui/language.js";
import { nameIn, nameInput } from "../ui/names.js";
import { rulesCard } from "../ui/rules-form.js";
import { recall, remember } from "../ui/storage.js";
import { botLabel, shownName } from "../ui/words.js";
import { aidsAgreement, presence, showRejoinLink } from "./people.js";
import { shareCard } from "../ui/sharing.js";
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
    t("Change the name"),
    h("form.stack", { onsubmit }, field(t("Name"), name), h("button.primary", t("Save"))),
  );
}

async function leave(session) {
  if (!await confirmDialog(t("Leave this table?"), t("You need the invite to sit down again."), t("Leave"))) return;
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
    fill(invite, h("h2", t("Invite your friends")), shareCard(link));
    ({ bots } = await api("/info"));
    isInviteFresh = true;
    redraw();
  });

  function seatItem(player, seat, seats) {
    const name = shownName(player.name);
    const isPerson = player.taken && !player.bot;
    const choices = [["human", tc("seat", "Empty")], ...bots.map((bot) => [bot.name, botLabel(bot)])];
    const give = (player) => asHost(`/seats/${seat}`, { player });
    const chooser = {
      class: "grow",
      "aria-label": t("Seat {seat}", { seat: seat + 1 }),
      onchange: ({ target }) => give(target.value),
    };
    const remove = async () =>
      await confirmDialog(
        t("Remove {name}?", { name }),
        t("They need the invite to sit down again."),
        tc("a player", "Remove"),
      ) &&
      give("human");
    const above = (seat || seats.length) - 1;
    const order = [...seats.keys()].with(seat, above).with(above, seat);
    const canHelp = hostToken() && isPerson && !session.tokenOf(seat);
    const rejoin = attempt(() => showRejoinLink(session, seat));
    return h(
      "li.row.wrap",
      h("span.badge", session.state.rules.teams ? t("Team {letter}", { letter: "AB"[seat % 2] }) : seat + 1),
      hostToken() && !isPerson ? select(chooser, choices, player.bot) : h(
        "p.grow.person",
        player.taken ? name : h("i", tc("seat", "Empty")),
        player.taken && presence(session, seat),
      ),
      session.tokenOf(seat) &&
        iconButton("pen", t("Change the name {name}", { name }), () => askForName(session, seat)),
      canHelp && iconButton("close", t("Remove {name}", { name }), remove),
      hostToken() &&
        iconButton("up", t("Move seat {seat} up", { seat: seat + 1 }), attempt(() => asHost("/arrange", { order })), {
          name: player.name,
        }),
      canHelp && !player.connected && h("button.rejoin", { onclick: rejoin }, t("Rejoin link")),
    );
  }

  function update() {
    const { seats, names, host, phase, overdue, called, rules: { teams } } = session.state;
    if (phase !== "lobby") return;
    // A restored backup can bring the lobby back.
    if (!page.isConnected) fill(root, h("h1.sr-only", t("Lobby")), page);
    // A server that has been started again may have a new address for friends.
    if (session.fault) isInviteFresh = false;
    else if (hostToken() && !isInviteFresh) fetchInvite();
    const key = JSON.stringify([seats, bots, host, hostToken(), overdue, called]);
    if (key === drawn) return;
    drawn = key;
    const empty = seats.filter((seat) => !seat.taken).length;
    invite.hidden = !empty || !hostToken() || !invite.firstChild;
    const advice = [
      teams && t("The arrows change the seats, and so the teams."),
      empty && t("The computer can take an empty seat."),
    ].filter(Boolean).join(" ");
    const wait = empty
      ? tn("Waiting for {count} player", "Waiting for {count} players", empty)
      : t("Waiting for {name} to start", { name: names[host] });
    const start = h(
      "button.primary",
      { disabled: empty > 0, onclick: attempt(() => asHost("/start")) },
      empty ? wait : t("Start the match"),
    );
    const founder = seats.findIndex((player) => player.former_host);
    const isOwnTable = session.tokenOf(founder < 0 ? host : founder);
    const button = (label, action) => h("button", { onclick: attempt(action) }, label);
    refill(
      players,
      h("h2", t("Who is in")),
      h("ul.list", seats.map(seatItem)),
      hostToken() && advice !== "" && h("p.muted", advice),
      aidsAgreement(session),
      hostToken() ? start : h("p.note", wait),
      askAfter(session, session.state),
      isOwnTable && founder >= 0 && button(t("Be the host again"), () => session.send("/here", {}, founder)),
      !isOwnTable && button(t("Leave the table"), () => leave(session)),
    );
  }

  const rules = h("section.card.stack", h("h2", t("The rules")), rulesCard(session.state.card));
  const page = h("div.lobby", invite, players, rules);
  return { update };
}
