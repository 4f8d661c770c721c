// The controls that a room adds to a table: picking a seat, the tally, and the host's powers.
import { goTo } from "../ui/address.js";
import { button, checkbox, form } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t, tc } from "../ui/language.js";
import { attempt } from "../ui/notices.js";
import { keepTokens } from "../ui/secrets.js";
import { areAllied, partners } from "../ui/words.js";
import * as api from "./api.js";
import { absence, placesFrom } from "./panels.js";

/** At a device that several people share, it asks who is meant. */
export async function sit(session, seat) {
  const places = [...session.people.keys()].filter((place) => session.tokenOf(place) && place !== seat);
  const choices = places.map((place) => [place, session.people[place].name]);
  const asking = session.isShared && await import("../ui/asking.js");
  const place = asking ? await asking.ask(t("Who sits here?"), null, choices) : session.state.place;
  if (place !== undefined) await session.send(api.sit, { seat }, place);
}

/** The seats round the table, in the order of play. Partners face each other, and share a colour. */
export function seatPlan(session) {
  const { state, state: { seats, sides, rules, seat: own } } = session;
  const seatButton = ([seat, place]) => {
    const { name, taken, bot, connected } = seats[seat];
    const isFree = session.isShared || (own === null ? !connected : seat !== own);
    const team = sides.findIndex((side) => side.includes(seat));
    const about = seat === own ? t("You") : taken && absence(seats[seat]) ||
      (areAllied(state, own, seat) ? t("Your partner") : rules.teams && t("Team {letter}", { letter: "AB"[team] }));
    const offer = taken && !bot && own !== null ? t("Change places") : t("Sit here");
    const label = [
      h("small", about),
      h("b.clipped", bot && icon("computer"), taken ? name : tc("seat", "Empty")),
      isFree && h("small", offer),
    ];
    const look = `.at-${place}${rules.teams ? `.team-${"ab"[team]}` : ""}`;
    return button(label, () => isFree && sit(session, seat), look, {
      "aria-disabled": !isFree && "true",
      name: `${own}`,
    });
  };
  return h("div.plan.felt", placesFrom(0, state).map(seatButton));
}

export function tallyTables({ tally }) {
  const hasSixLoves = tally.some((row) => row.six_loves);
  const line = (cell, first, ...figures) =>
    h("tr", h("th", first), figures.slice(0, hasSixLoves ? 3 : 2).map((it) => h(cell, it)));
  const table = (heading, rows) =>
    rows.length > 0 && h(
      "table.sheet.tally",
      h("thead", line("th", heading, tc("matches", "Won"), tc("matches", "Played"), t("Six-loves"))),
      h("tbody", rows.map((row) => line("td", partners(row.names), row.won, row.played, row.six_loves))),
    );
  const rows = (size) => tally.filter(({ names }) => names.length === size);
  return [table(t("Player"), rows(1)), table(t("Pair"), rows(2))];
}

export async function changeGame(session) {
  const [{ rulesForm }, info] = await Promise.all([import("../ui/rules-form.js"), api.info()]);
  const house = rulesForm(info, session.state.rules);
  const save =
    async () => (await session.send(api.changeGame, await house.value(), session.state.host), dialog.close());
  const fields = h("details", h("summary", t("House rules")), house.element);
  const content = form(".stack", save, house.element.firstChild, fields, h("button.primary", t("Play this game")));
  const dialog = openDialog(t("Change the game"), content);
}

export async function remove(session, { name, member }) {
  const text = t(
    "What they have said goes too. They can come back by the link, unless you lock the room or replace it.",
  );
  if (!await confirmDialog(t("Remove {name}?", { name }), text, tc("a player", "Remove"))) return;
  await session.send(api.removeMember, member, session.state.host);
}

/** Ask first, and then leave the table for good by this route. */
export async function leaveBy(session, route, ...question) {
  if (!await confirmDialog(...question)) return;
  session.isLeaving = true;
  await session.request(route).catch((error) => {
    session.isLeaving = false;
    throw error;
  });
  keepTokens(session.id, []);
  await goTo("/");
}

/** What this device can set for the room. `redraw` puts a box right again after a refusal. */
export function roomSettings(session, redraw) {
  const { host, seat, place, room } = session.state;
  const box = (label, isOn, route, body, who) =>
    checkbox(label, isOn, attempt((value) => session.send(route, body(value), who).finally(redraw)));
  const term = (label, name) => box(label, room[name], api.setTerms, (value) => ({ [name]: value }), host);
  const { only_watches, wants } = session.people[place];
  const stayOut = (only_watches) => ({ seat: null, only_watches });
  return h(
    "div",
    session.tokenOf(host) && [term(t("The winners stay on"), "winners_stay"), term(t("Lock the room"), "locked")],
    room.winners_stay && seat === null && wants === null && box(t("I only watch"), only_watches, api.sit, stayOut),
    room.winners_stay && h("p.muted", t("After each match, those who are waiting take the losers’ seats.")),
    room.locked && h("p.muted", t("The room is locked, so nobody new can come in.")),
  );
}

/** Beneath the table, for somebody who has no hand. */
export function watcherOffer(session, { seats, room: { watchers }, place }) {
  const { wants } = watchers[place - seats.length];
  if (wants !== null) {
    const giveUp = button(t("Keep watching"), () => session.send(api.sit, { seat: null }));
    return [h("p", t("You take over from {name} at the next deal.", seats[wants])), giveUp];
  }
  const offer = (player, seat) =>
    player.bot && watchers.every((other) => other.wants !== seat) &&
    button(t("Play for {name}", player), () => sit(session, seat));
  return [h("p", t("You are watching.")), seats.map(offer)];
}
