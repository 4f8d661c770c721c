// Before the first deal, and in a room between matches: who is in, the invite, and the arrangements.
import { button, field, form, iconButton, linkButton, select } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialogs.js";
import { fill, h, refill } from "../ui/dom.js";
import { t, tc, tn } from "../ui/language.js";
import { nameIn, nameInput } from "../ui/names.js";
import { attempt } from "../ui/notices.js";
import { onceUnlessConfirmed } from "../ui/repeats.js";
import { rulesCard } from "../ui/rules-card.js";
import { remember, tab } from "../ui/storage.js";
import { botLabel, listed, shownName } from "../ui/words.js";
import * as api from "./api.js";
import { showInvite } from "./invite.js";
import { absence } from "./panels.js";
import { aidsAgreement, leaving, presence, removal, showRejoinLink } from "./people.js";
import { changeGame, leaveBy, roomSettings, seatPlan, tallyTables } from "./room.js";
import { notifyChoice } from "./turn-signal.js";
import { askAfter } from "./waiting.js";

function askForName(session, seat) {
  const name = nameInput({ required: true, value: session.people[seat].name, autofocus: true });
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

function deleteRoom(session) {
  const text = t("Its link, its talk and its tally go for good. The matches stay in everybody’s history.");
  return leaveBy(session, () => api.deleteTable(session.id), t("Delete this room?"), text, t("Delete"));
}

export function lobby(session, root, talk) {
  const card = (...parts) => h("section.card.stack", ...parts);
  const link = h("div.stack");
  const invite = card({ hidden: true }, h("h2", t("Invite your friends")), link);
  const [table, players, tally, rules, talking] = [card(), card(), card(), card(), card(h("h2", t("Talk")))];
  const page = h("div.lobby", h("div.stack", invite, table, talking), h("div.stack", tally, players, rules));
  let bots = [];
  let drawn, isInviteFresh, firstBot;
  const asHost = (route, argument) =>
    attempt(() => session.send(route, argument, session.state.host).finally(redraw))();
  const redraw = () => (drawn = null, update());
  const hostToken = () => session.tokenOf(session.state.host);

  const fetchInvite = attempt(async () => {
    await showInvite(session, link);
    ({ bots, first_bot: firstBot } = await api.info());
    isInviteFresh = true;
    redraw();
  });

  function seatItem(player, seat) {
    const { seats, room, sides, rules: { teams } } = session.state;
    const isSeat = seat < seats.length;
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
    const moveUp = () => asHost(api.arrange, [...seats.keys()].with(seat, above).with(above, seat));
    const canHelp = hostToken() && isPerson && !session.tokenOf(seat);
    const team = sides.findIndex((side) => side.includes(seat));
    const getUp = () => session.send(api.sit, { seat: null }, seat);
    return h(
      "li.row.wrap",
      isSeat && h("span.badge", teams ? t("Team {letter}", { letter: "AB"[team] }) : seat + 1),
      hostToken() && !isPerson ? select(chooser, choices, player.bot) : h(
        "p.grow.person",
        player.taken ? name : h("i", tc("seat", "Empty")),
        player.taken && presence(session, seat),
      ),
      session.tokenOf(seat) &&
        iconButton("pen", t("Change the name {name}", { name }), () => askForName(session, seat)),
      room ? removal(session, seat) : canHelp && iconButton("close", t("Remove {name}", { name }), remove),
      isSeat && hostToken() &&
        iconButton("up", t("Move seat {seat} up", { seat: seat + 1 }), attempt(moveUp), { name: player.name }),
      isSeat && h(
        "div.row.wrap.offers",
        room && session.tokenOf(seat) && button(t("Get up and watch"), getUp),
        room && canHelp && !player.connected && button(t("Free the seat"), () => give("human")),
        canHelp && !player.connected && button(t("Rejoin link"), () => showRejoinLink(session, seat)),
      ),
    );
  }

  function starter() {
    const { seats, host } = session.state;
    const empty = seats.filter((seat) => !seat.taken).length;
    const wait = empty
      ? tn("Waiting for {count} player", "Waiting for {count} players", empty)
      : t("Waiting for {name} to start", session.people[host]);
    async function start() {
      const away = seats.filter((seat) => absence(seat)).map(({ name }) => name);
      const warning = t("Not here: {names}. You can give their seats to others.", { names: listed(away) });
      if (!away.length || await confirmDialog(t("Start without them?"), warning, t("Start the match"))) {
        await asHost(api.start);
      }
    }
    const seatBot = () =>
      asHost(api.giveSeat, {
        seat: seats.findIndex(({ taken }) => !taken),
        player: seats.find(({ bot }) => bot)?.bot ?? firstBot,
      });
    return [
      hostToken()
        ? button(empty ? wait : t("Start the match"), start, ".primary", { disabled: empty > 0 })
        : h("p.note", wait),
      hostToken() && empty > 0 && firstBot && button(t("Seat the computer"), seatBot, "", { name: empty }),
      askAfter(session, session.state),
    ];
  }

  function holdDraw(click) {
    const question = [t("Draw again?"), t("You have just drawn."), t("Draw again")];
    return onceUnlessConfirmed("draw", click, question, () => asHost(api.drawForSeats));
  }

  function drawRoom() {
    const { room, parent, rules: { teams } } = session.state;
    refill(
      table,
      h("h2", room.game),
      seatPlan(session),
      session.state.seat === null && h("p", t("You are watching.")),
      starter(),
      hostToken() && h(
        "div.row.wrap.offers",
        button(teams ? t("Draw for partners") : t("Draw for seats"), holdDraw),
        button(t("Change the game"), () => changeGame(session)),
      ),
    );
    const hasSeenIt = parent && tab.recall(`played.${room.id}`) === parent;
    const review = hasSeenIt && linkButton(t("Review the last match"), `/review?table=${parent}`);
    refill(tally, h("h2", t("The tally")), tallyTables(room), review);
    talk.placeIn(talking);
  }

  function update() {
    const { people, state: { seats, host, place, phase, overdue, called, room, card, rules: { teams } } } = session;
    if (phase !== "lobby") return;
    // A restored backup can bring the lobby back.
    if (!page.isConnected) fill(root, h("h1.sr-only", room ? t("Room") : t("Lobby")), page);
    // A server that has been started again may have a new address for friends.
    if (session.fault) isInviteFresh = false;
    else if (hostToken() && !isInviteFresh) fetchInvite();
    const key = JSON.stringify([people, place, bots, host, hostToken(), overdue, called, card, {
      ...room,
      talk: null,
    }]);
    if (key === drawn) return;
    drawn = key;
    const hasEmptySeat = seats.some((seat) => !seat.taken);
    invite.hidden = !(hasEmptySeat || room) || !hostToken() || !link.firstChild;
    invite.classList.toggle("later", Boolean(room?.tally.length) || !hasEmptySeat);
    table.hidden = talking.hidden = !room;
    tally.hidden = !room?.tally.length;
    if (room) drawRoom();
    const founder = people.findIndex((player) => player.former_host);
    refill(
      players,
      h("h2", t("Who is in")),
      h("ul.list", people.map(seatItem)),
      hostToken() && teams && h("p.muted", t("The arrows change the seats, and so the teams.")),
      h("div", room && roomSettings(session, redraw), notifyChoice(), aidsAgreement(session)),
      !room && starter(),
      session.isFounder && founder >= 0 && button(t("Be the host again"), () => session.send(api.here, null, founder)),
      room && session.madeTheTable && button(t("Delete the room"), () => deleteRoom(session), ".quiet.danger"),
      leaving(session),
    );
    fill(rules, h("h2", t("The rules")), rulesCard(card));
  }

  return { update };
}
