// Before the first deal: who is in, the invite, and the host's arrangements.
import { goTo } from "../ui/address.js";
import { button, field, form, iconButton, select } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialogs.js";
import { fill, h, refill } from "../ui/dom.js";
import { t, tc, tn } from "../ui/language.js";
import { nameIn, nameInput } from "../ui/names.js";
import { attempt } from "../ui/notices.js";
import { rulesCard } from "../ui/rules-card.js";
import { keepTokens } from "../ui/secrets.js";
import { shareCard } from "../ui/sharing.js";
import { recall, remember } from "../ui/storage.js";
import { botLabel, shownName } from "../ui/words.js";
import * as api from "./api.js";
import { aidsAgreement, presence, showRejoinLink } from "./people.js";
import { askAfter } from "./waiting.js";

function askForName(session, seat) {
  const name = nameInput({ required: true, value: session.state.names[seat], autofocus: true });
  async function save() {
    nameIn(name);
    if (!name.reportValidity()) return;
    await session.send(api.rename, name.value, seat);
    if (!session.isShared) remember("name", name.value);
    dialog.close();
  }
  const fields = form(".stack", save, field(t("Name"), name), h("button.primary", t("Save")));
  const dialog = openDialog(t("Change the name"), fields);
}

async function leave(session) {
  if (!await confirmDialog(t("Leave this table?"), t("You need the invite to sit down again."), t("Leave"))) return;
  session.isLeaving = true;
  await session.request(api.leave).catch((error) => {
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
  const asHost = (route, argument) =>
    attempt(() => session.send(route, argument, session.state.host).finally(redraw))();
  const redraw = () => (drawn = null, update());
  const hostToken = () => session.tokenOf(session.state.host);

  const fetchInvite = attempt(async () => {
    const link = await session.request(api.inviteLink, recall(`invite.${session.id}`) ?? undefined, session.state.host);
    remember(`invite.${session.id}`, link.invite);
    fill(invite, h("h2", t("Invite your friends")), shareCard(link));
    ({ bots } = await api.info());
    isInviteFresh = true;
    redraw();
  });

  function seatItem(player, seat, seats) {
    const name = shownName(player.name);
    const isPerson = player.taken && !player.bot;
    const choices = [["human", tc("seat", "Empty")], ...bots.map((bot) => [bot.name, botLabel(bot)])];
    const give = (player) => asHost(api.giveSeat, { seat, player });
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
    const team = session.state.sides.findIndex((side) => side.includes(seat));
    return h(
      "li.row.wrap",
      h("span.badge", session.state.rules.teams ? t("Team {letter}", { letter: "AB"[team] }) : seat + 1),
      hostToken() && !isPerson ? select(chooser, choices, player.bot) : h(
        "p.grow.person",
        player.taken ? name : h("i", tc("seat", "Empty")),
        player.taken && presence(session, seat),
      ),
      session.tokenOf(seat) &&
        iconButton("pen", t("Change the name {name}", { name }), () => askForName(session, seat)),
      canHelp && iconButton("close", t("Remove {name}", { name }), remove),
      hostToken() &&
        iconButton("up", t("Move seat {seat} up", { seat: seat + 1 }), attempt(() => asHost(api.arrange, order)), {
          name: player.name,
        }),
      canHelp && !player.connected && button(t("Rejoin link"), () => showRejoinLink(session, seat), ".rejoin"),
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
    const start = button(empty ? wait : t("Start the match"), () => asHost(api.start), ".primary", {
      disabled: empty > 0,
    });
    const founder = seats.findIndex((player) => player.former_host);
    const isOwnTable = session.tokenOf(founder < 0 ? host : founder);
    refill(
      players,
      h("h2", t("Who is in")),
      h("ul.list", seats.map(seatItem)),
      hostToken() && advice !== "" && h("p.muted", advice),
      aidsAgreement(session),
      hostToken() ? start : h("p.note", wait),
      askAfter(session, session.state),
      isOwnTable && founder >= 0 && button(t("Be the host again"), () => session.send(api.here, null, founder)),
      !isOwnTable && button(t("Leave the table"), () => leave(session)),
    );
  }

  const rules = h("section.card.stack", h("h2", t("The rules")), rulesCard(session.state.card));
  const page = h("div.lobby", invite, players, rules);
  return { update };
}
