// The count, and the odds as a picture of the set.
import { segments } from "../shared/controls.js";
import { fill, h } from "../shared/dom.js";
import { tile } from "../shared/tiles.js";
import { listed } from "../shared/words.js";
import { percent } from "./units.js";

export function countView({ down, held, unseen, others, opening, pass_chances }, { names }) {
  const row = (label, counts) => h("tr", h("th", { scope: "row" }, label), counts.map((count) => h("td", count)));
  const lacking = ({ seat, lacks, why }) =>
    lacks.length
      ? h("p", h("b", `${names[seat]} cannot hold ${listed(lacks).replace("and", "or")}`), `: ${why.join("; ")}.`)
      : h("p", `${names[seat]} may hold any number.`);
  const chances = Object.entries(pass_chances).filter(([move]) => move !== "pass");
  const chance = ([move, value]) =>
    h("label.chance", move, h("progress", { value, "aria-hidden": "true" }), h("b", percent(value)));
  return [
    h(
      "table.sheet.count",
      h("thead", h("tr", h("th", "Number"), down.map((_, number) => h("th", { scope: "col" }, number)))),
      h("tbody", row("Down", down), row("Yours", held), row("Unseen", unseen)),
    ),
    others.map(lacking),
    opening && h("p", `${opening}.`),
    chances.length > 0 && h("div", h("b", `Chance that ${names[others[0].seat]} must pass after`), chances.map(chance)),
  ];
}

let watched;

export function oddsView({ down, others, odds }, { names, hand, history }) {
  if (!history.length && !Object.keys(odds).length) return h("p", "There are no odds until the round is opened.");
  const set = h("div.set");
  set.style.setProperty("--numbers", down.length);
  function cell(text) {
    const chance = odds[text]?.[watched];
    if (chance === undefined) return h("div.seen", tile(text), hand.includes(text) ? "yours" : "down");
    const node = h(chance ? "div" : "div.never", tile(text), percent(chance));
    node.style.setProperty("--chance", `${55 * chance}%`);
    return node;
  }
  function watch(seat) {
    watched = seat;
    fill(set, down.map((_, high) => h("div", down.slice(0, high + 1).map((_, low) => cell(`${high}-${low}`)))));
  }
  const seats = others.map(({ seat }) => [seat, names[seat]]);
  watch(seats.some(([seat]) => seat === watched) ? watched : seats[0][0]);
  const title = (who) => `Chance that ${who} holds each tile`;
  return [seats.length > 1 ? segments(title("a player"), seats, watched, watch) : h("b", title(seats[0][1])), set];
}
