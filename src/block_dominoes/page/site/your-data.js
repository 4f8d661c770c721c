// The site's card under the list of matches: saving all that is stored as one file, and opening such a file.
import { button } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialogs.js";
import { $, download, h } from "../ui/dom.js";
import { dayInName, fileButton } from "../ui/files.js";
import { location } from "../ui/host.js";
import { icon } from "../ui/icons.js";
import { t, tn } from "../ui/language.js";
import { attempt, toast } from "../ui/notices.js";
import { remember } from "../ui/storage.js";
import { listed, when } from "../ui/words.js";
import * as api from "./api.js";
import { shell } from "./state.js";

const MOST_BYTES = 100 * 2 ** 20;

async function save() {
  download(`my-data-${dayInName(new Date())}.dominoes`, await api.save(), "application/octet-stream");
}

async function open(file) {
  if (file.size > MOST_BYTES) return toast(t("That file is larger than the limit of 100 MB."));
  const { saved, matches, sheets, events } = await api.preview(file);
  const contents = listed([
    tn("{count} match", "{count} matches", matches),
    tn("{count} score sheet", "{count} score sheets", sheets),
    ...events ? [tn("{count} club night", "{count} club nights", events)] : [],
  ]);
  const text = t(
    "The file is from {time}, and holds {contents}. It takes the place of all the matches, score sheets, club nights and progress in this browser.",
    { time: when(1000 * saved), contents },
  );
  if (!await confirmDialog(t("Replace your data?"), text, t("Replace"))) return;
  await api.restore(file);
  for (const tokens of ["tables", "sheets"]) remember(tokens, {});
  shell.reopen();
  location.replace("/history");
}

export const savedDataOpener = () => fileButton([icon("upload"), t("Open saved data")], open);

export function yourData() {
  // Open a record is just above, and gets such a file by mistake.
  $("#matches").addEventListener("change", (event) => {
    const [file] = event.target.files ?? [];
    if (!file?.name.endsWith(".dominoes")) return;
    event.stopPropagation();
    event.target.value = "";
    attempt(open)(file);
  }, { capture: true });
  return h(
    "section.card.stack.your-data",
    { "aria-label": t("Your data") },
    h("h2", t("Your data")),
    h(
      "p.muted",
      t("All that you play stays in this browser. Save it to keep a copy, or to take it to another."),
    ),
    h("div.row.wrap", button([icon("download"), t("Save my data")], save), savedDataOpener()),
  );
}
