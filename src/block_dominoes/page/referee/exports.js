// Taking a sheet away: as a file, to the review, or to another phone.
import { button, linkButton, segments } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialogs.js";
import { download, fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { keepSheetToken } from "../ui/secrets.js";
import { shareCard } from "../ui/sharing.js";
import { capital } from "../ui/words.js";
import * as api from "./api.js";

function saver(keeper, label, query, suffix) {
  const start = suffix === "csv" ? "\ufeff" : ""; // Excel needs it, and reading the reply drops it
  const text = () => api.exported(keeper, query);
  return button(label, async () => download(`sheet-${keeper.id}.${suffix}`, start + await text(), "text/plain"));
}

export function showExports(keeper) {
  openDialog(
    t("Export"),
    saver(keeper, t("Save as a log"), { format: "log" }, "txt"),
    saver(keeper, t("Save as CSV, for a spreadsheet"), { format: "csv" }, "csv"),
    keeper.state.rows.some((row) => row.followed) &&
      saver(keeper, t("Save followed rounds as a record"), { format: "record" }, "json"),
  );
}

export async function showLinks(keeper) {
  const about = {
    keep: t("Whoever has this link can write on the sheet too."),
    watch: t("Whoever has this link sees the scores as they change, and cannot change them."),
  };
  const [keep, watch, { may_end }] = await Promise.all([
    ...["keep", "watch"].map((role) => api.makeLink(keeper, role)),
    api.links(keeper),
  ]);
  async function endLinks() {
    const warning = t(
      "Every link to this sheet stops working, also on phones that have opened it. You can share new ones.",
    );
    if (!await confirmDialog(t("Stop sharing?"), warning, t("Stop sharing"))) return;
    const { token } = await api.endLinks(keeper);
    if (token) keepSheetToken(keeper.id, keeper.token = token);
    dialog.close();
    toast(t("The links no longer work."));
  }
  const card = h("div.stack");
  const show = (role) => fill(card, h("p", about[role]), shareCard({ keep, watch }[role]));
  const roles = [["keep", t("Keep score too")], ["watch", t("Only watch")]];
  const dialog = openDialog(
    t("Share"),
    segments(t("The other phone may"), roles, "keep", show),
    show("keep"),
    may_end && button(t("Stop sharing"), endLinks),
  );
}

/** Opening a followed round in the review from any seat, and saving it as a record. */
export function studyButtons(keeper) {
  const { names, round: { index, no_record, no_review } } = keeper.state;
  const review = (name, seat) =>
    linkButton(t("Review {name}’s play", { name }), `/review?sheet=${keeper.id}&round=${index}&seat=${seat}`);
  const why = no_review ?? no_record;
  return [
    !(no_review && no_record) && h(
      "div.pairs",
      !no_review && names.map(review),
      !no_record && saver(keeper, t("Save as a record"), { format: "record", round: index }, "json"),
    ),
    why && h("p.muted", `${capital(why)}.`),
  ];
}
