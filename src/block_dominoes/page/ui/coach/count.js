// The count, and the odds as a picture of the set.
import { segments } from "../controls.js";
import { fill, h } from "../dom.js";
import { t, tc, tWith } from "../language.js";
import { setRows, tile } from "../tiles.js";
import { moveText } from "./move-text.js";
import { percent } from "./units.js";

/** "3 or 5", after a negative, where many languages have a word of their own for "or". */
function noneOf(numbers) {
  const [others, last] = [numbers.slice(0, -1).join(", "), numbers.at(-1)];
  return others ? tc("after a negative", "{others} or {last}", { others, last }) : last;
}

/** `pips` go by seat. There are none before the odds are known. */
export function pipsView(pips, others, names) {
  const each = others.map(({ seat }) => `${names[seat]}: ${Math.round(pips[seat])}`).join(" · ");
  return pips.length > 0 && h("p", h("b", t("Pips to expect")), " — ", each);
}

export function countView({ down, held, unseen, others, opening, pass_chances, pips }, { names }) {
  const row = (label, counts) => h("tr", h("th", { scope: "row" }, label), counts.map((count) => h("td", count)));
  function lacking({ seat, lacks, why }) {
    const name = names[seat];
    if (!lacks.length) return h("p", t("{name} may hold any number.", { name }));
    const claim = h("b", t("{name} cannot hold {numbers}", { name, numbers: noneOf(lacks) }));
    return h("p", tWith("{claim}: {why}.", { claim, why: why.join("; ") }));
  }
  const chances = Object.entries(pass_chances).filter(([move]) => move !== "pass");
  const chance = ([move, value]) =>
    h("label.chance", moveText(move), h("progress", { value, "aria-hidden": "true" }), h("b", percent(value)));
  return [
    h(
      "table.sheet.count",
      h("thead", h("tr", h("th", t("Number")), down.map((_, number) => h("th", { scope: "col" }, number)))),
      h("tbody", row(tc("tiles", "Down"), down), row(tc("tiles", "Yours"), held), row(tc("tiles", "Unseen"), unseen)),
    ),
    others.map(lacking),
    pipsView(pips, others, names),
    opening && h("p", `${opening}.`),
    chances.length > 0 &&
    h("div", h("b", t("Chance that {name} must pass after", { name: names[others[0].seat] })), chances.map(chance)),
  ];
}

let watched;

export function oddsView({ down, others, odds }, { names, hand, history }) {
  if (!history.length && !Object.keys(odds).length) return h("p", t("There are no odds until the round is opened."));
  const set = h("div.set");
  set.style.setProperty("--numbers", down.length);
  function cell(text) {
    const chance = odds[text]?.[watched];
    if (chance === undefined) {
      return h("div.seen", tile(text), hand.includes(text) ? tc("a tile", "yours") : tc("a tile", "down"));
    }
    const node = h(chance ? "div" : "div.never", tile(text), percent(chance));
    node.style.setProperty("--chance", `${55 * chance}%`);
    return node;
  }
  function watch(seat) {
    watched = seat;
    fill(set, setRows(down.length - 1, cell));
  }
  const seats = others.map(({ seat }) => [seat, names[seat]]);
  watch(seats.some(([seat]) => seat === watched) ? watched : seats[0][0]);
  const title = seats.length > 1
    ? segments(t("Chance that a player holds each tile"), seats, watched, watch)
    : h("b", t("Chance that {name} holds each tile", { name: seats[0][1] }));
  return [title, set];
}
