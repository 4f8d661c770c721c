// Taking in a sheet that was written elsewhere, as a file or as pasted text.
import { button, field } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/language.js";
import { tab } from "../ui/storage.js";
import { prose } from "./controls.js";
import { showPreview } from "./preview.js";
import { fetchReadings } from "./readings.js";

/** Pasted text lasts as long as the tab, or until its sheet is kept. Text too long for that leaves no older one. */
const keepDraft = (text) => ["", text].forEach((it) => tab.remember("pasted-sheet", it));

export function openSheet(info) {
  const problem = h("p.error", { role: "alert" });
  const complain = (error) => fill(problem, error && prose(error.message));
  const placeholder = t("Players: Ana, Ben\nRound 1\nLeft Ana: out\nLeft Ben: 23 pips");
  // The browser's own control is worded in the browser's language, which may not be the reader's.
  const chooser = h("button", { type: "button", onclick: () => file.click() });
  const asTyped = { autocapitalize: "off", autocorrect: "off", spellcheck: "false" };
  const draft = tab.recall("pasted-sheet", "");
  const text = h("textarea", { rows: 6, placeholder, ...asTyped, oninput: () => (file.value = "", changed()) }, draft);
  const file = h("input", { type: "file", hidden: true, onchange: () => (file.value && (text.value = ""), changed()) });
  function changed() {
    keepDraft(text.value);
    fill(chooser, icon("upload"), h("span.file-name", file.files[0]?.name ?? t("Choose a file")));
  }
  async function read() {
    complain(null);
    try {
      // A copy, so that what is kept is what was shown, even if the file changes meanwhile.
      const body = file.files[0]?.size > 10 * 2 ** 20
        ? file.files[0]
        : new Blob([await file.files[0]?.arrayBuffer() ?? text.value]);
      const found = await fetchReadings(body);
      const onclose = () => complain(found.refusal); // which is then beside the text to correct
      // No other game or target would make a sheet of nothing.
      if (!body.size) complain(found.refusal);
      else if (dialog.open) showPreview(info, body, found, { onclose, onkept: () => keepDraft("") });
    } catch (error) {
      complain(error);
    }
  }
  changed();
  const dialog = openDialog(
    t("Open a sheet"),
    h("div.field", field(t("A log, a CSV file or a workbook"), file), chooser),
    field(t("Or paste it here"), text),
    h("div.stack.saving", problem, button(t("Score it"), read, ".primary")),
  );
}
