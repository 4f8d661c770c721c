// Being the same player on another device: making the link, and taking that back.
import { button, field, form } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { location } from "../ui/host.js";
import { t, tn } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { shareCard } from "../ui/sharing.js";
import { recall, remember } from "../ui/storage.js";
import { when } from "../ui/words.js";
import * as api from "./api.js";

/** An installed app cannot be opened by a link, so it is given one here. */
function pasteForm() {
  const input = h("input", {
    required: true,
    pattern: ".*#player=[0-9a-f]+ *",
    title: t("A link that ends in #player=…"),
  });
  const open = () => location.assign(`/#${input.value.trim().split("#").at(-1)}`);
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
