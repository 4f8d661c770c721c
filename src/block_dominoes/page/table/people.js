// Who is at the table, and what the host can do for someone who has gone.
import { button, checkbox } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialogs.js";
import { h, refill } from "../ui/dom.js";
import { t, tc } from "../ui/language.js";
import { attempt } from "../ui/notices.js";
import { shareCard } from "../ui/sharing.js";
import { recall, remember } from "../ui/storage.js";
import { botLabel, listed, shownName } from "../ui/words.js";
import * as api from "./api.js";
import { movedSeats, takeBack } from "./moved-seats.js";
import { absence } from "./panels.js";
import { isOut } from "./waiting.js";

/** A line under a name, such as "away, host". */
export function presence(session, seat) {
  const { seats, host, waiting } = session.state;
  const player = seats[seat];
  const here = session.tokenOf(seat) &&
    (waiting ? t("yours from the next round") : !player.stand_in && t("this device"));
  return h(
    "span.muted",
    " ",
    player.bot ? botLabel({ ...player, name: player.bot }) : here || absence(player) || t("connected"),
    (player.moved || player.moving) && [", ", player.moving ? t("about to move") : t("by a rejoin link")],
    seat === host && [", ", tc("of a table", "host")],
  );
}

export function aidsAgreement(session) {
  const { seats, seat, aids, waiting } = session.state;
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

export function peopleDialog(session) {
  const content = h("div.stack");

  function person(player, seat) {
    const { host, waiting } = session.state;
    const isHere = !waiting && session.tokenOf(seat) !== undefined;
    const canHelp = !waiting && session.tokenOf(host) && !isHere && !player.bot;
    const standIn = () => session.standIn(seat, isHere ? seat : host);
    return h(
      "li.row.wrap",
      h("p.person", shownName(player.name), presence(session, seat)),
      h(
        "div.row",
        !player.stand_in && (isHere || canHelp && isOut(player)) && button(t("Let a bot play"), standIn),
        isHere && player.stand_in && button(t("Take my seat back"), () => session.reclaim(seat)),
        isHere && !player.stand_in && (player.has_rejoin_link || player.moving) &&
          button(t("Keep my seat"), () => session.reclaim(seat)),
        !isHere && player.moved && movedSeats(session.id)[seat] &&
          button(t("Take my seat back"), () => takeBack(session.id, seat)),
        canHelp && button(t("Rejoin link"), () => showRejoinLink(session, seat)),
      ),
    );
  }

  let drawn;
  function update() {
    const key = content.isConnected && JSON.stringify([session.state.seats, session.state.waiting, session.state.host]);
    if (key && key !== drawn) refill(content, h("ul.list", session.state.seats.map(person)), aidsAgreement(session));
    drawn = key;
  }
  return { update, open: () => (openDialog(t("Players"), content), drawn = null, update()) };
}
