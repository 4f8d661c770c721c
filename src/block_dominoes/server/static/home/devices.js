// Being the same player on another device: making the link, and following one.
import { api, dropFragment, fragment } from "../shared/api.js";
import { field } from "../shared/controls.js";
import { attempt, confirmDialog, openDialog, toast } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { t, tn } from "../shared/language.js";
import { remember } from "../shared/storage.js";
import { shareCard } from "../table/sharing.js";

/** An installed app cannot be opened by a link, so it is given one here. */
function pasteForm() {
  const input = h("input", {
    required: true,
    pattern: ".*#player=[0-9a-f]+ *",
    title: t("A link that ends in #player=…"),
  });
  const onsubmit = (event) => (event.preventDefault(), location.hash = input.value.trim().split("#").at(-1));
  const label = t("Or paste a link from your other device");
  return h("form.row.paste", { onsubmit }, h("div.grow", field(label, input)), h("button", t("Open")));
}

export async function showDevices() {
  const [link, { other_devices: others }] = await Promise.all([api("/player/link", { body: {} }), api("/player")]);
  remember("linked", true);
  const disconnect = attempt(async () => {
    const warning = t("They will start afresh as new players. Everything played so far stays on this one.");
    if (!await confirmDialog(t("Disconnect your other devices?"), warning, t("Disconnect"))) return;
    await api("/player/disconnect", { body: {} });
    dialog.close();
    toast(t("Your other devices are disconnected."));
  });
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
    others > 0 &&
      h(
        "button.danger",
        { onclick: disconnect },
        tn("Disconnect {count} other device", "Disconnect {count} other devices", others),
      ),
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
      await api("/player/join", { body: { player } });
      remember("linked", true);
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
