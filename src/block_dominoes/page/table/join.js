// Getting a seat: by an invite, by a rejoin link, or as the owner or a player from another device.
import { claimSeats, dropFragment, fragment, keepTokens, tableApi, tokensOf } from "../ui/transport.js";
import { field } from "../ui/controls.js";
import { attempt } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { nameIn, nameInput, ownName } from "../ui/names.js";
import { rulesCard } from "../ui/rules-form.js";
import { recall, remember } from "../ui/storage.js";
import { listed, shownName } from "../ui/words.js";

/** Claim a seat. The key is kept first, so that a retry after a lost reply gets the same seat. */
async function claim(id, path, body) {
  const key = recall(`key.${id}`) ?? crypto.getRandomValues(new Uint32Array(4)).join("-");
  remember(`key.${id}`, key);
  const { token } = await tableApi(id, `${path}?wait=false`, { body: { ...body, key } });
  keepTokens(id, [token]);
}

async function acceptInvite(id, invite, root) {
  const { card, seats, free, aids } = await tableApi(id, "/preview", { body: { invite } });
  if (!free && !recall(`key.${id}`)) {
    throw new Error(t("Every seat is taken. If one is yours, ask the host to press Rejoin link beside your name."));
  }
  const name = nameInput({ required: true, autocomplete: "nickname", value: ownName() });
  await new Promise((seated) => {
    const sit = attempt(async () => {
      nameIn(name);
      if (!name.reportValidity()) return;
      await claim(id, "/join", { invite, name: name.value });
      remember("name", name.value);
      scrollTo(0, 0);
      seated();
    });
    const onsubmit = (event) => (event.preventDefault(), sit());
    fill(
      root,
      h("h1", t("You are invited")),
      h(
        "p",
        t("At the table: {names}.", {
          names: listed(seats.filter((seat) => seat.taken).map((seat) => shownName(seat.name))),
        }),
      ),
      h(
        "form.card.stack",
        { onsubmit },
        aids && h("p.note", t("By sitting down, you allow everyone the coach’s count and hints.")),
        rulesCard(card),
        h("div.row.sitting", h("div.grow", field(t("Your name"), name)), h("button.primary", t("Sit down"))),
      ),
    );
  });
}

/** A guest may hold the key of some earlier server, or own this one and have no seat here. */
export async function ownTokens(id) {
  try {
    return (await tableApi(id, "/tokens", { body: {} })).tokens.filter(Boolean);
  } catch (error) {
    if ([401, 403].includes(error.status)) return [];
    throw error;
  }
}

/** Resolves to this browser's tokens for the table, or fails with the reason that it has none. */
export async function takeSeats(id, root) {
  // A link never replaces a seat that this browser still holds.
  if (location.hash && tokensOf(id).length) {
    await tableApi(id, "/summary").catch(({ status }) => status === 401 && keepTokens(id, []));
  }
  if (!tokensOf(id).length) {
    if (fragment("rejoin")) await claim(id, "/rejoin", { rejoin: fragment("rejoin") });
    else if (fragment("invite")) await acceptInvite(id, fragment("invite"), root);
    else keepTokens(id, await ownTokens(id));
  }
  dropFragment();
  if (!tokensOf(id).length) {
    throw new Error(t("This browser has no seat here. Ask the host for an invite or a rejoin link."));
  }
  claimSeats(id);
  return tokensOf(id);
}
