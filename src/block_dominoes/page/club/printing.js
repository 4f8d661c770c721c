// The draw, the tables' slips and the standings, on paper.
import { $, fill, h } from "../ui/dom.js";
import { HAS_SERVER } from "../ui/host.js";
import { t } from "../ui/language.js";
import { qrCode } from "../ui/sharing.js";
import { partners } from "../ui/words.js";
import * as api from "./api.js";
import { tableNumbers } from "./links.js";
import { dayOf, titleOf } from "./night.js";
import { meanings, standingsTable } from "./standings.js";
import { headingOf, isFinished, tableCards, tableName } from "./tables.js";

const ROUNDS_A_SLIP = 10;

async function printOut(...content) {
  const paper = fill($(".paper") ?? document.body.appendChild(h("div.paper")), content);
  $("dialog")?.addEventListener("close", () => paper.remove()); // a phone may go on printing after `afterprint`
  await Promise.all([...paper.querySelectorAll("img")].map((image) => image.decode()));
  print();
}

/** A code that only the server's own computer can open is of no use on paper. */
async function codesFor(night, tables) {
  const { links } = HAS_SERVER ? await api.links(night, tables) : { links: [] };
  return links.map(({ qr, loopback_only }) => !loopback_only && qrCode(qr));
}

function head(state, heading, code) {
  const words = h("div.grow", h("h1", heading), h("p", `${titleOf(state)} · ${dayOf(state)}`));
  return h("header.row", words, code && h("figure", code, h("figcaption", t("Seats and standings"))));
}

export async function printDraw(night) {
  const [state, [code]] = [night.earlier ?? night.state, await codesFor(night, [null])];
  await printOut(head(state, headingOf(state), code), tableCards(state));
}

export const printStandings = ({ state }, heading, standings) =>
  printOut(head(state, heading), standingsTable(standings), meanings(standings));

/** A table whose match is still to be played has its names. The others are for any sitting. */
export async function printSlips(night) {
  const { state } = night, numbers = tableNumbers(state), codes = await codesFor(night, numbers);
  const blank = (heading) => h("tr", h("th", heading), h("td"), h("td"));
  function slip(number) {
    const table = state.tables.find((it) => it.number === number && !isFinished(it));
    const sitting = night.hasSittings && t("Sitting {number}", { number: table ? table.sitting + 1 : "____" });
    const about = [titleOf(state), sitting, t("To {target}", state.rules)].filter(Boolean).join(" · ");
    return h(
      "section.slip",
      h("header.row", h("div.grow", h("h2", tableName({ number })), h("p", about)), codes[number]),
      h(
        "table",
        h("tr", h("td"), [0, 1].map((at) => h("th", table && partners(table.sides[at])))),
        Array.from({ length: ROUNDS_A_SLIP }, (_, at) => blank(at + 1)),
        blank(t("Total")),
        blank(t("Signed")),
      ),
    );
  }
  await printOut(h("div.slips", numbers.map(slip)));
}
