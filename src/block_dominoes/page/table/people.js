// Who is at the table, and what the host can do for someone who has gone.
import { button, checkbox, iconButton, OPENS } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialogs.js";
import { h, refill } from "../ui/dom.js";
import { t, tc } from "../ui/language.js";
import { attempt } from "../ui/notices.js";
import { shareCard } from "../ui/sharing.js";
import { recall, remember } from "../ui/storage.js";
import { botLabel, listed, shownName } from "../ui/words.js";
import * as api from "./api.js";
import { showInvite } from "./invite.js";
import { movedSeats, takeBack } from "./moved-seats.js";
import { absence } from "./panels.js";
import { leaveBy, remove, roomSettings } from "./room.js";
import { notifyChoice } from "./turn-signal.js";
import { isOut } from "./waiting.js";

/** A line under a name, such as "away, host". */
export function presence(session, seat) {
  const { seats, host, waiting } = session.state;
  const player = session.people[seat];
  const here = session.tokenOf(seat) &&
    (waiting ? t("yours from the next round") : !player.stand_in && t("this device"));
  return h(
    "span.muted",
    " ",
    player.bot ? botLabel({ ...player, name: player.bot }) : here || absence(player) || t("connected"),
    seat >= seats.length && [", ", tc("a person", "watching")],
    (player.moved || player.moving) && [", ", player.moving ? t("about to move") : t("by a rejoin link")],
    seat === host && [", ", tc("of a table", "host")],
  );
}

export function aidsAgreement(session) {
  const { seats, seat, aids, waiting } = session.state;
  if (seat === null) return null;
  const yetToAgree = seats.filter((other) => other.taken && !other.bot && !other.aids).map((other) =>
    shownName(other.name)
  );
  const agree = attempt((agree) =>
    session.sendForAll(api.allowAids, agree).finally(() => box.control.checked = session.state.seats[seat].aids)
  );
  const box = checkbox(t("Allow the coach’s count and hints"), seats[seat].aids, agree);
  const status = yetToAgree.length
    ? t("Off until everyone agrees. Not yet: {names}.", { names: listed(yetToAgree) })
    : t("Everyone agrees.");
  return h(
    "div",
    !waiting && box,
    h("p.muted", aids ? t("The coach is on for everyone.") : status),
  );
}

/** The link that this browser made before is shown again. One that it cannot show is replaced only on request. */
export async function showRejoinLink(session, seat) {
  const { id, parent, phase, host, seats } = session.state;
  const { name, has_rejoin_link } = seats[seat];
  const rejoin = recall(`rejoin.${id}.${seat}`) ?? recall(`rejoin.${parent}.${seat}`) ?? undefined;
  const warning = t("A link was made for {name} elsewhere. It stops working if you make a new one.", { name });
  if (has_rejoin_link && !rejoin && !await confirmDialog(t("Replace the link?"), warning, t("Make a new link"))) return;
  const link = await session.request(api.rejoinLink, { seat, rejoin }, host);
  remember(`rejoin.${id}.${seat}`, link.rejoin);
  const advice = phase === "lobby"
    ? t("It is good at once, and the table has been told.")
    : t("It is good from the next round, and the table has been told. Until then, you can let a bot play.");
  openDialog(
    t("Rejoin link for {name}", { name }),
    link.replaced && h("p.note", t("This is a new link. The earlier one no longer works.")),
    h("p", advice),
    shareCard(link),
  );
}

/** The host can put anybody out of a room but whoever made it. */
export function removal(session, place) {
  const person = session.people[place], { host } = session.state;
  return person.member && session.tokenOf(host) && place !== host && !person.former_host &&
    iconButton("close", t("Remove {name}", person), attempt(() => remove(session, person)), OPENS);
}

export function leaving(session) {
  const [label, ...question] = session.state.room
    ? [t("Leave the room"), t("Leave this room?"), t("You need the link to come back."), t("Leave")]
    : [t("Leave the table"), t("Leave this table?"), t("You need the invite to sit down again."), t("Leave")];
  return !session.isFounder && button(label, () => leaveBy(session, api.leave, ...question));
}

async function getUp(session, seat) {
  const text = t("A bot takes your seat for the rest of the match, and the match is taken out of your history.");
  if (await confirmDialog(t("Get up and watch?"), text, t("Get up"))) await session.send(api.sit, { seat: null }, seat);
}

async function abandon(session) {
  const text = t("Everybody goes back to the room. The match cannot be finished later, and counts for nobody.");
  if (await confirmDialog(t("Stop this match?"), text, t("Stop it"))) {
    await session.request(api.abandon, null, session.state.host);
  }
}

async function invite(session) {
  const card = h("div.stack");
  await showInvite(session, card);
  openDialog(t("Invite your friends"), card);
}

export function peopleDialog(session) {
  const content = h("div.stack");

  function person(player, seat) {
    const { host, waiting, seats, room, phase } = session.state;
    const canAct = !waiting && seat < seats.length;
    const isHere = canAct && session.tokenOf(seat) !== undefined;
    const canHelp = canAct && session.tokenOf(host) && !isHere && !player.bot;
    const standIn = () => session.standIn(seat, isHere ? seat : host);
    return h(
      "li.row.wrap",
      h("p.person", shownName(player.name), presence(session, seat)),
      h(
        "div.row.wrap",
        !player.stand_in && (isHere || canHelp && isOut(player)) && button(t("Let a bot play"), standIn),
        isHere && player.stand_in && button(t("Take my seat back"), () => session.reclaim(seat)),
        isHere && !player.stand_in && (player.has_rejoin_link || player.moving) &&
          button(t("Keep my seat"), () => session.reclaim(seat)),
        !isHere && player.moved && movedSeats(session.id)[seat] &&
          button(t("Take my seat back"), () => takeBack(session.id, seat)),
        canHelp && button(t("Rejoin link"), () => showRejoinLink(session, seat)),
        isHere && room && phase !== "over" && button(t("Get up"), () => getUp(session, seat)),
        removal(session, seat),
      ),
    );
  }

  function ofTheRoom() {
    const { host, phase } = session.state;
    return [
      roomSettings(session, () => (drawn = null, update())),
      session.tokenOf(host) && button(t("Invite your friends"), () => invite(session)),
      session.tokenOf(host) && phase !== "over" && button(t("Stop this match"), () => abandon(session)),
      leaving(session),
    ];
  }

  let drawn;
  function update() {
    const { people, state: { waiting, host, room, rematch, phase } } = session;
    const terms = [waiting, host, phase === "over", room?.locked, room?.winners_stay];
    const key = content.isConnected && JSON.stringify([people, terms]);
    if (key && key !== drawn) {
      const choices = h("div", notifyChoice(), aidsAgreement(session));
      refill(content, h("ul.list", people.map(person)), choices, room && !rematch && ofTheRoom());
    }
    drawn = key;
  }
  return { update, open: () => (openDialog(t("Players"), content), drawn = null, update()) };
}
