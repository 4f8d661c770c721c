// Being the same player on another device: making the link, following one, and taking that back.
import { dropFragment, fragment } from "../ui/address.js";
import { button, field, form } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { location } from "../ui/host.js";
import { t, tn } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { shareCard } from "../ui/sharing.js";
import { askToKeep, recall, remember } from "../ui/storage.js";
import { when } from "../ui/words.js";
import * as api from "./api.js";

/** An installed app cannot be opened by a link, so it is given one here. */
function pasteForm() {
  const input = h("input", {
    required: true,
    pattern: ".*#player=[0-9a-f]+ *",
    title: t("A link that ends in #player=…"),
  });
  const open = () => location.assign(`#${input.value.trim().split("#").at(-1)}`);
  const label = t("Or paste a link from your other device");
  return form(".row.paste", open, h("div.grow", field(label, input)), h("button", t("Open")));
}

/** An owner key that the other devices held ends with them, and this one gets a new key in its place. */
const keepNewKey = ({ owner }) => owner && remember("owner", owner);

function withKeyNote(warning) {
  const note = t(
    "An owner’s link that was opened on them stops working, and what was begun with it stays the owner’s.",
  );
  return recall("owner") ? `${warning} ${note}` : warning;
}

export async function showDevices() {
  const [link, profile] = await Promise.all([api.deviceLink(), api.player()]);
  const { other_devices: others, last_join: join } = profile;
  async function disconnect() {
    const warning = t(
      "They lose their seats and score sheets, and start afresh as new players. Everything played so far stays on this one.",
    );
    if (!await confirmDialog(t("Disconnect your other devices?"), withKeyNote(warning), t("Disconnect"))) return;
    keepNewKey(await api.disconnect());
    dialog.close();
    toast(t("Your other devices are disconnected."));
  }
  async function separate() {
    const warning = t("Each player gets back their own devices, matches and level, and no longer sees the other’s.");
    if (!await confirmDialog(t("Be two players again?"), withKeyNote(warning), t("Separate"))) return;
    keepNewKey(await api.separate(join.id));
    location.reload();
  }
  const dialog = openDialog(
    t("Play on another device"),
    h("p", t("Scan the code or open the link there, and your level, rating, lessons and matches are on both.")),
    shareCard(link),
    h(
      "p.muted",
      tn(
        "The link works once, within {count} minute. Keep it to yourself: whoever opens it can play as you.",
        "The link works once, within {count} minutes. Keep it to yourself: whoever opens it can play as you.",
        link.seconds / 60,
      ),
    ),
    pasteForm(),
    join && h(
      "div.stack",
      h("p.muted", t("Two players became one: {time}.", { time: when(join.made * 1000) })),
      button(t("Separate them"), separate),
    ),
    others > 0 &&
      button(tn("Disconnect {count} other device", "Disconnect {count} other devices", others), disconnect, ".danger"),
  );
}

/** Resolves to whether the address was such a link, and was followed. It asks first, as it may be a stranger's. */
export async function followPlayerLink() {
  const player = fragment("player");
  if (!player) return false;
  const text = t(
    "This device and the one that made the link will share one level and all their matches. Go on only if you made the link yourself.",
  );
  dropFragment();
  while (await confirmDialog(t("Play here as the same player?"), text, t("That’s me"))) {
    try {
      await api.joinPlayer(player);
      askToKeep();
      remember("guided", true);
      toast(t("Your play is now on this device too."));
      return true;
    } catch (error) {
      toast(error.message);
      if (error.kind === "stale_link") break;
    }
  }
  return false;
}

/** Resolves to whether the address was a good owner's link, and was taken up. Any other leaves the old key be. */
export async function followOwnerLink() {
  const owner = fragment("owner");
  if (!owner) return false;
  const become = (merge) => api.becomeOwner(owner, merge);
  const text = t(
    "Somebody has played on this device as a guest. If you go on, that player and the server’s owner become one, and every device of either can see the hands of both. You can undo it under Other devices.",
  );
  const warning = t("Whoever uses this device can then see and play all the matches of the server’s owner.");
  dropFragment();
  // The server opens this address by itself, on its own computer.
  const isExpected = location.hostname === "127.0.0.1" || recall("owner");
  if (!isExpected && !await confirmDialog(t("Is this device the owner’s?"), warning, t("It is mine"))) return false;
  try {
    const isGuests = await become(false).catch((error) => error.kind === "has_own_play" || Promise.reject(error));
    if (isGuests && !await confirmDialog(t("Was it you who played here?"), text, t("That’s me"))) return false;
    if (isGuests) await become(true);
  } catch (error) {
    toast(error.message);
    return false;
  }
  remember("owner", owner);
  askToKeep();
  return true;
}
