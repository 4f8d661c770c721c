// The link that brings people to a table or a room.
import { button } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { newKey } from "../ui/secrets.js";
import { shareCard } from "../ui/sharing.js";
import { recall, remember } from "../ui/storage.js";
import * as api from "./api.js";

/** Fill a node with the invite that this browser knows or, if that has ended, with a new one. */
export async function showInvite(session, node) {
  const name = `invite.${session.id}`;
  let key = newKey();
  async function replace() {
    const text = t("The old link stops working. Those who are in the room stay.");
    if (!await confirmDialog(t("Replace the link?"), text, t("Make a new link"))) return;
    await show(api.replaceInvite, key);
    key = newKey();
    toast(t("This is a new link. The earlier one no longer works."));
  }
  async function show(route, argument) {
    const { room, host } = session.state;
    const link = await session.request(route, argument, host);
    remember(name, link.invite);
    fill(
      node,
      room && h("p.muted", t("Keep this link in your group chat. It is the same for every match.")),
      shareCard(link, t("Come and play dominoes.")),
      room && session.madeTheTable && button(t("Replace the link"), replace, ".quiet"),
    );
  }
  await show(api.inviteLink, recall(name) ?? undefined);
}
