// Who is at the table, and what the host can do for someone who has gone.
import { checkbox } from "../shared/controls.js";
import { attempt, openDialog } from "../shared/dialogs.js";
import { h, refill } from "../shared/dom.js";
import { listed } from "../shared/words.js";
import { absence } from "./panels.js";
import { shareCard } from "./sharing.js";

/** A line under a name, such as "away, host". */
export function presence(session, seat) {
  const { seats, host, waiting } = session.state;
  const player = seats[seat];
  const here = session.tokenOf(seat) && (waiting ? "yours from the next round" : !player.stand_in && "this device");
  return h("span.muted", " ", player.bot ? "bot" : here || absence(player) || "connected", seat === host && ", host");
}

export function aidsAgreement(session) {
  const { seats, seat, aids, waiting } = session.state;
  const yetToAgree = seats.filter((other) => other.taken && !other.bot && !other.aids).map((other) => other.name);
  const agree = attempt((agree) =>
    session.sendForAll("/aids", { agree }).finally(() => box.control.checked = session.state.seats[seat].aids)
  );
  const box = checkbox("Allow the coach’s count and hints", seats[seat].aids, agree);
  const status = yetToAgree.length ? `Off until everyone agrees. Not yet: ${listed(yetToAgree)}.` : "Everyone agrees.";
  return h(
    "div",
    !waiting && box,
    h("p.muted", aids ? "The coach is on for everyone." : status),
  );
}

export function peopleDialog(session) {
  const content = h("div.stack");

  async function showRejoinLink(seat, name) {
    const link = await session.request(`/seats/${seat}/rejoin`, {
      body: {},
      token: session.tokenOf(session.state.host),
    });
    openDialog(
      `Rejoin link for ${name}`,
      h("p", "It is good from the next round, and the table has been told. Until then, you can let a bot play."),
      shareCard(link),
    );
  }

  function person(player, seat) {
    const { host, waiting } = session.state;
    const isHere = !waiting && session.tokenOf(seat) !== undefined;
    const canHelp = session.tokenOf(host) && !isHere && !player.bot;
    const button = (label, action) => h("button", { onclick: attempt(action) }, label);
    const standIn = () => session.standIn(seat, isHere ? seat : host);
    return h(
      "li.row.wrap",
      h("p.person", player.name, presence(session, seat)),
      h(
        "div.row",
        !player.stand_in && (isHere || canHelp && !player.connected) && button("Let a bot play", standIn),
        isHere && player.stand_in && button("Take my seat back", () => session.send("/reclaim", {}, seat)),
        canHelp && button("Rejoin link", () => showRejoinLink(seat, player.name)),
      ),
    );
  }

  let drawn;
  function update() {
    const key = content.isConnected && JSON.stringify([session.state.seats, session.state.waiting]);
    if (key && key !== drawn) refill(content, h("ul.list", session.state.seats.map(person)), aidsAgreement(session));
    drawn = key;
  }
  return { update, open: () => (openDialog("Players", content), drawn = null, update()) };
}
