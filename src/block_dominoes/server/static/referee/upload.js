// Opening a sheet that was written elsewhere. Nothing is stored until its reading is confirmed.
import { api } from "../shared/api.js";
import { field, segments } from "../shared/controls.js";
import { openDialog } from "../shared/dialogs.js";
import { fill, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { t, tn } from "../shared/language.js";
import { listed, number } from "../shared/words.js";
import { button, prose } from "./controls.js";
import { openNewSheet } from "./listing.js";
import { bigScores } from "./sheet.js";
import { sidesOf } from "./sides.js";

const READINGS = {
  left: [t("Pips left"), t("Each cell is what that player had left.")],
  scored: [t("Points won"), t("Each cell is the points won in that round.")],
  totals: [t("Running totals"), t("Each cell is the score so far.")],
  null: [t("A log"), t("This is a log, in which each line says what happened.")],
};

function showPreview(body, { is_ambiguous, readings }) {
  const shown = h("div.stack", { role: "status" });
  const problem = h("p.error", { role: "alert" });
  let chosen = is_ambiguous ? null : readings[0];
  const store = () =>
    openNewSheet(`/sheets/upload${chosen === readings[0] && !is_ambiguous ? "" : `?cells=${chosen.cells}`}`, body)
      .catch((error) => fill(problem, prose(error.message)));
  const confirm = button(t("Keep this sheet"), store, ".primary");

  function show(reading) {
    chosen = reading;
    confirm.disabled = !reading;
    if (!reading) {
      return fill(shown, h("p.note", t("This sheet can be read in more than one way. Choose the one that was meant.")));
    }
    const { title, names, teams, rounds, cells, standing, findings } = reading;
    const played = tn("{count} round", "{count} rounds", rounds);
    return fill(
      shown,
      title && h("h3", title),
      h("div.felt.stack.scoreboard", bigScores(reading, teams), h("p", `${played}. ${standing}`)),
      h("p", READINGS[cells][1]),
      teams && names[0] !== names[2] && h("p", t("The order of play is {names}.", { names: listed(names) })),
      findings.length > 0 && h("div.note", findings.map((text) => h("p", prose(text)))),
    );
  }

  const totals = ({ names, teams, scores }) =>
    sidesOf(names, teams).map(({ seat }) => number(scores[seat])).join(" – ");
  const option = (reading) => [reading, [READINGS[reading.cells][0], h("small.item", totals(reading))]];
  openDialog(
    t("Is this right?"),
    (readings.length > 1 || is_ambiguous) && segments(t("The cells hold"), readings.map(option), chosen, show),
    show(chosen),
    h("div.stack.saving", problem, confirm),
  );
}

export function openSheet() {
  const problem = h("p.error", { role: "alert" });
  const placeholder = t("Players: Ana, Ben\nRound 1\nLeft Ana: out\nLeft Ben: 23 pips");
  // The browser's own control is worded in the browser's language, which may not be the reader's.
  const chooser = h("button", { type: "button", onclick: () => file.click() });
  const nameFile = () => fill(chooser, icon("upload"), h("span.file-name", file.files[0]?.name ?? t("Choose a file")));
  const text = h("textarea", { rows: 6, placeholder, oninput: () => (file.value = "", nameFile()) });
  const file = h("input", { type: "file", hidden: true, onchange: () => (text.value = "", nameFile()) });
  nameFile();
  async function read() {
    fill(problem);
    try {
      // A copy, so that what is kept is what was shown, even if the file changes meanwhile.
      const body = file.files[0]?.size > 10 * 2 ** 20
        ? file.files[0]
        : new Blob([await file.files[0]?.arrayBuffer() ?? text.value]);
      showPreview(body, await api("/sheets/preview", { body }));
    } catch (error) {
      fill(problem, prose(error.message));
    }
  }
  openDialog(
    t("Open a sheet"),
    h("div.field", field(t("A log, a CSV file or a workbook"), file), chooser),
    field(t("Or paste it here"), text),
    problem,
    button(t("Score it"), read, ".primary"),
  );
}
