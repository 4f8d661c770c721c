// Starting a sheet, or going back to one.
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { listSheets } from "../ui/sheets.js";
import { recall, remember } from "../ui/storage.js";
import { when } from "../ui/words.js";
import * as api from "./api.js";
import { goToSheet } from "./opening.js";
import { askAboutPass } from "./pass.js";
import { termsForm } from "./terms.js";
import { openSheet } from "./upload.js";

export async function startScreen() {
  const info = await api.info();
  const { presets } = info;
  const sheets = await listSheets();
  const item = ({ href, title, detail, updated }) =>
    h("li", h("a", { href }, title), h("p.muted", `${detail} · ${when(updated * 1000)}`));
  const rules = presets[recall("sheet-game")] ?? presets.standard;
  async function start(terms, { game, inPoints }) {
    remember("sheet-game", game);
    remember("sheet-in-points", inPoints);
    goToSheet(await api.createSheet({ ...terms, in_points: inPoints }));
  }
  const initial = { names: [], rules, inPoints: recall("sheet-in-points", false) };
  const terms = termsForm(info, initial, t("Start the sheet"), start);
  return [
    h("h1", t("Score keeper")),
    h("p", t("The sums and the rulings, for real tiles.")),
    h(
      "div.pairs",
      button(t("May I pass?"), () => askAboutPass(rules)),
      button(t("Open a sheet"), () => openSheet(info)),
    ),
    sheets.length > 0 &&
    h("section.card", h("h2", t("Latest sheets")), h("ul.list.latest", sheets.slice(0, 3).map(item))),
    h("section.card.stack", h("h2", t("A new sheet")), terms),
  ];
}
