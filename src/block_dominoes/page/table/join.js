// Getting a seat: by an invite, by a rejoin link, or as the owner or a player from another device.
import { dropFragment, fragment } from "../ui/address.js";
import { field, form } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { location } from "../ui/host.js";
import { t } from "../ui/language.js";
import { nameIn, nameInput, ownName } from "../ui/names.js";
import { onStatus } from "../ui/notices.js";
import { rulesCard } from "../ui/rules-card.js";
import { keepTokens, newKey, tokensOf } from "../ui/secrets.js";
import { recall, remember } from "../ui/storage.js";
import { listed, shownName } from "../ui/words.js";
import * as api from "./api.js";

/** Claim a seat. The key is kept first, so that a retry after a lost reply gets the same seat. */
async function claim(id, route, body) {
  const key = recall(`key.${id}`) ?? newKey();
  remember(`key.${id}`, key);
  const { token } = await route(id, { ...body, key });
  keepTokens(id, [token]);
}

async function acceptInvite(id, invite, root) {
  const { card, seats, free, aids, host, game, room, locked, is_yours } = await api.preview(id, invite);
  if (is_yours) return keepTokens(id, await ownTokens(id));
  if (locked) throw new Error(t("This room is locked. Ask {name} to open it.", { name: host }));
  if (!room && !free && !recall(`key.${id}`)) {
    throw new Error(t("Every seat is taken. If one is yours, ask the host to press Rejoin link beside your name."));
  }
  const isLate = room && !free;
  const name = nameInput({ required: true, autocomplete: "nickname", value: ownName() });
  await new Promise((seated) => {
    async function sit() {
      nameIn(name);
      if (!name.reportValidity()) return;
      await claim(id, api.join, { invite, name: name.value });
      remember("name", name.value);
      remember(`invite.${id}`, invite); // for a guest who becomes the host
      scrollTo(0, 0);
      seated();
    }
    const names = listed(seats.filter((seat) => seat.taken).map((seat) => shownName(seat.name)));
    fill(
      root,
      h("h1", t("{name} invites you to play dominoes", { name: host })),
      h("p", h("b", t("The game: {game}.", { game })), " ", names !== "" && t("At the table: {names}.", { names })),
      isLate &&
        h("p.note", t("The seats are taken just now. Come in to watch and talk, and take one when it is free.")),
      form(
        ".card.stack",
        sit,
        aids && h("p.note", t("By sitting down, you allow everyone the coach’s count and hints.")),
        rulesCard(card),
        h(
          "div.row.sitting",
          h("div.grow", field(t("Your name"), name)),
          h("button.primary", isLate ? t("Come in") : t("Sit down")),
        ),
      ),
    );
  });
}

/** A guest may hold the key of some earlier server, or own this one and have no seat here. */
export const ownTokens = (id) =>
  api.tokens(id).then(({ tokens }) => tokens.filter(Boolean), onStatus([401, 403], () => []));

/** Resolves to this browser's tokens for the table, or fails with the reason that it has none. */
export async function takeSeats(id, root) {
  // A link never replaces a seat that this browser still holds.
  if (location.hash && tokensOf(id).length) {
    await api.tableSummary(id).catch(({ status }) => status === 401 && keepTokens(id, []));
  }
  // Somebody who lost their seat in a room may have come in to watch meanwhile.
  const isWatching = async () =>
    tokensOf(id).length === 1 && (await api.state({ id, token: tokensOf(id)[0] })).seat === null;
  if (fragment("rejoin") && (!tokensOf(id).length || await isWatching().catch(() => false))) {
    await claim(id, api.rejoin, { rejoin: fragment("rejoin") });
  } else if (!tokensOf(id).length) {
    if (fragment("invite")) await acceptInvite(id, fragment("invite"), root);
    else keepTokens(id, await ownTokens(id));
  }
  dropFragment();
  if (!tokensOf(id).length) {
    throw new Error(t("This browser has no seat here. Ask the host for an invite or a rejoin link."));
  }
  api.claimSeats(id);
  return tokensOf(id);
}
