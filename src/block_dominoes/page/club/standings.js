// The standings of a night or a season, what their columns mean, and why an entrant stands where they do.
import { button, field, OPENS, select } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t, tc } from "../ui/language.js";
import { attempt } from "../ui/notices.js";
import { rulesCard } from "../ui/rules-card.js";
import { number, signed } from "../ui/words.js";
import * as api from "./api.js";
import { inOrder } from "./night.js";

const SIGNED = ["margin", "difference"];

/** With `onpick`, each name is a button. Those who have `left` are marked, as is one's `own` row. */
export function standingsTable({ rows, columns }, { left = [], own, onpick } = {}) {
  const cell = (row, { key }) => h(`td.${key}`, (SIGNED.includes(key) ? signed : number)(row[key]));
  function line(row) {
    const name = onpick ? button(row.name, () => onpick(row.name), ".quiet", OPENS) : row.name;
    const heading = h(
      "th",
      { scope: "row" },
      name,
      left.includes(row.name) && [" ", h("span.badge", tc("of an entrant", "Left"))],
    );
    return h(row.name === own ? "tr.own" : "tr", h("td", row.place), heading, columns.map((it) => cell(row, it)));
  }
  const headings = [
    h("th", { scope: "col" }, h("span.sr-only", tc("column", "Place"))),
    h("th", { scope: "col" }, tc("column", "Name")),
    columns.map(({ key, label }) => h(`th.${key}`, { scope: "col" }, label)),
  ];
  return h("table.standings", h("thead", h("tr", headings)), h("tbody", rows.map(line)));
}

/** It scrolls sideways where the figures have no room. */
export const scroller = (...content) =>
  h("div.scroller", { tabindex: 0, role: "group", "aria-label": t("Standings") }, content);

export const meanings = ({ columns, how_ranked }) => [
  h("p", how_ranked),
  rulesCard(columns.map(({ label, meaning }) => [label, meaning])),
];

export async function showEntrant(night, name) {
  const { results, why } = await api.entrant(night, { name });
  const reasons = h("div.note", { role: "status" });
  const explain = (sentences) => fill(reasons, sentences.map((text) => h("p", text)));
  const others = inOrder(night.state.standings.rows.map((row) => row.name).filter((it) => it !== name));
  const compare = attempt(async () => explain((await api.entrant(night, { name, other: chooser.value })).why));
  const chooser = select({ onchange: compare }, [
    ["", t("Those just above and below")],
    ...others.map((it) => [it, it]),
  ]);
  const label = ({ sitting }, at) =>
    night.hasSittings ? t("Sitting {number}", { number: sitting + 1 }) : t("Match {number}", { number: at + 1 });
  openDialog(
    name,
    results.length ? rulesCard(results.map((it, at) => [label(it, at), it.text])) : h("p", t("No result yet.")),
    field(t("Compare with"), chooser),
    explain(why),
  );
}
