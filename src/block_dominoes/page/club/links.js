// The room's code and each table's: showing one, and replacing it.
import { button, field, OPENS, select } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { shareCard } from "../ui/sharing.js";
import * as api from "./api.js";
import { tableName } from "./tables.js";

/** The tables that are in use, or that the next draw will fill. */
export const tableNumbers = (
  { tables, table_count },
) => [...Array(Math.max(table_count, ...tables.map(({ number }) => number + 1))).keys()];

export async function showLinks(night) {
  const card = h("div.stack");
  const chosen = () => chooser.value ? +chooser.value : null;
  function draw(table, link) {
    if (table !== chosen()) return;
    const about = table === null
      ? t("It shows everybody where they sit, and the standings. It changes nothing.")
      : t("It opens this table’s score sheet at every sitting, and changes nothing else.");
    fill(card, h("p", about), shareCard(link), button(t("Replace this link"), () => replace(table, link), "", OPENS));
  }
  async function show(table = chosen()) {
    draw(table, (await api.links(night, [table])).links[0]);
  }
  async function replace(table, { token }) {
    const warning = t("The old link stops working, also on paper and on phones that have opened it.");
    if (!await confirmDialog(t("Replace this link?"), warning, t("Replace"))) return;
    draw(table, await api.replaceLink(night, table, token));
    toast(t("This is the new link."));
  }
  const options = [["", t("The room")], ...tableNumbers(night.state).map((number) => [number, tableName({ number })])];
  const chooser = select({ onchange: () => show().catch((error) => fill(card, h("p.error", error.message))) }, options);
  await show();
  openDialog(t("Codes"), field(t("The code for"), chooser), card);
}
