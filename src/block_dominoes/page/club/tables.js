// A sitting's tables, and one person's place among them.
import { field, OPENS, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/language.js";
import { recall, remember } from "../ui/storage.js";
import { listed, number, partners } from "../ui/words.js";
import { inOrder } from "./night.js";

export const tableName = ({ number }) => t("Table {table}", { table: number + 1 });
export const bothOf = (scores) => scores.map(number).join(" – ");
export const isFinished = ({ scores, forfeited }) => scores !== null || forfeited.length > 0;
export const ownName = ({ present, left }) => [...present, ...left].find((name) => name === recall("club-name"));

export const isOver = ({ sittings, last_sitting, tables, reopened }) =>
  last_sitting === sittings - 1 && [...tables, ...reopened].every(isFinished);

/** What the room is doing. */
export function progressOf(state) {
  const playing = state.tables.filter((table) => !isFinished(table)).length;
  const names = listed(state.standings.rows.filter(({ place }) => place === 1).map(({ name }) => name));
  if (!state.sittings) return t("The first draw has not been made yet.");
  if (isOver(state)) return t("The round robin is over. In first place: {names}.", { names });
  if (!playing) return t("No table is playing.");
  return tn("{count} table is still playing.", "{count} tables are still playing.", playing);
}

export function headingOf({ sittings, sitting, last_sitting, format }) {
  const place = { number: sitting + 1, last: last_sitting + 1 };
  if (!sittings) return t("Before the draw");
  if (sitting === null) return t("At the tables");
  if (format === "stay_on") return t("Draw {number}", place);
  return last_sitting === null ? t("Sitting {number}", place) : t("Sitting {number} of {last}", place);
}

/** With `onclick`, it is a button. */
function tableCard(table, onclick) {
  const { sides, scores, on_sheet, forfeited, winners } = table;
  const figures = scores ?? (forfeited.length ? null : on_sheet);
  const side = (names, at) =>
    h(
      names.every((name) => winners.includes(name)) ? "span.side.won" : "span.side",
      h("span", partners(names)),
      " ",
      figures && h("b", number(figures[at])),
      " ",
    );
  const status = forfeited.length ? t("Forfeit") : scores ? t("Finished") : t("Playing");
  const differs = table.is_entered && on_sheet && String(on_sheet) !== String(scores);
  return h(
    `${onclick ? "button" : "div"}.match${isFinished(table) ? ".finished" : ""}`,
    onclick ? { type: "button", onclick: () => onclick(table), ...OPENS } : {},
    h("span.side", h("b", tableName(table)), " ", h("span.badge", status), " "),
    side(sides[0], 0),
    h("span.versus", tc("between rival sides", "v")),
    " ",
    side(sides[1], 1),
    forfeited.length > 0 && h("span.muted", t("Forfeited by {names}.", { names: listed(forfeited) })),
    onclick && differs && h("span.muted", t("Its sheet says {scores}.", { scores: bothOf(on_sheet) })),
  );
}

/** Those who have no table. */
const withoutTables = ({ byes, queue }) => [
  byes.length > 0 && h("p", t("Sitting out, with a win: {names}.", { names: listed(inOrder(byes)) })),
  queue.length > 0 && h("div", h("h3", t("Waiting")), h("ol.queue", queue.map((name) => h("li", name)))),
];

export const tableCards = (state, onclick) => [
  state.tables.length > 0 && h("div.matches", state.tables.map((table) => tableCard(table, onclick))),
  withoutTables(state),
];

function seatOf(state, name) {
  if (isOver(state)) return h("p", t("All the matches have been played."));
  const table = state.tables.find(({ sides }) => sides.flat().includes(name));
  if (table) {
    const [own, other] = table.sides[0].includes(name) ? table.sides : table.sides.toReversed();
    const people = { partner: own.find((it) => it !== name), rivals: listed(other) };
    return [
      h("p.seat", tableName(table)),
      h("p", people.partner ? t("With {partner}, against {rivals}.", people) : t("Against {rivals}.", people)),
      isFinished(table) && h("p", t("That match is over. Your next seat will show here.")),
    ];
  }
  if (state.byes.includes(name)) {
    return [h("p.seat", t("A bye")), h("p", t("You sit this one out, and it counts as a win."))];
  }
  if (state.queue.includes(name)) {
    return h("p.seat", t("Number {place} in the queue", { place: state.queue.indexOf(name) + 1 }));
  }
  return h("p", state.left.includes(name) ? t("You have left for tonight.") : t("You are in the next draw."));
}

/** The choice of a name, which is kept as it is while the state changes, since a phone's open list closes with it. */
export function nameChooser(onchange) {
  const chooser = select({ onchange: () => (remember("club-name", chooser.value), onchange()) }, []);
  const [element, answer] = [field(t("Where do I sit?"), chooser), h("div", { role: "status" })];
  let shown;
  function show(state) {
    const [names, own] = [inOrder([...state.present, ...state.left]), ownName(state)];
    if (shown !== (shown = JSON.stringify(names))) {
      chooser.replaceChildren(new Option(t("Choose your name"), ""), ...names.map((name) => new Option(name, name)));
      chooser.value = own ?? "";
    }
    const seat = h("div", own && seatOf(state, own));
    if (seat.textContent !== answer.textContent) answer.replaceChildren(seat);
  }
  return { element: h("section.card.stack.where", element, answer), show };
}
