// Taking a sheet away: as a file, to the review, or to another phone.
import { api, keepTokens } from "../shared/api.js";
import { field } from "../shared/controls.js";
import { openDialog } from "../shared/dialogs.js";
import { download, h } from "../shared/dom.js";
import { button } from "./controls.js";

const fetchAs = (keeper, query) => keeper.request(`/export?format=${query}`, { text: true });

function saver(keeper, label, query, suffix) {
  const mark = suffix === "csv" ? "\ufeff" : ""; // Excel needs it, and reading the reply drops it
  const save = async () => download(`sheet-${keeper.id}.${suffix}`, mark + await fetchAs(keeper, query), "text/plain");
  return button(label, save);
}

export function showExports(keeper) {
  const value = `${location.origin}${keeper.address()}&token=${keeper.token}`;
  const link = h("input", { value, readonly: true, onfocus: () => link.select() });
  openDialog(
    "Export",
    saver(keeper, "Save as a log", "log", "txt"),
    saver(keeper, "Save as CSV, for a spreadsheet", "csv", "csv"),
    keeper.state.rows.some((row) => row.followed) &&
      saver(keeper, "Save followed rounds as a record", "record", "json"),
    keeper.token && field("Whoever has this link can keep the sheet too", link),
  );
}

/** Saving a followed round as a record, and opening it in the review from any seat. */
export function recordButtons(keeper) {
  const query = `record&round=${keeper.state.round.index}`;
  async function review(seat) {
    const record = await fetchAs(keeper, query);
    const { id, tokens } = await api(`/records?wait=false&seat=${seat}`, { body: new Blob([record]) });
    keepTokens(id, tokens);
    location.assign(`/review?table=${id}&round=${JSON.parse(record).rounds.length - 1}`);
  }
  const reviews = keeper.state.names.map((name, seat) => button(`Review ${name}’s play`, () => review(seat)));
  return [reviews, saver(keeper, "Save as a record", query, "json")];
}
