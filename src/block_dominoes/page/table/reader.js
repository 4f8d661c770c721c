// The table in words: read on demand, with moves typed. It comes into sight when it has the focus.
import { openEnds } from "../ui/board.js";
import { button, field, form } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { $, fill, h } from "../ui/dom.js";
import { t, tc } from "../ui/language.js";
import { announce } from "../ui/notices.js";
import { rulesCard } from "../ui/rules-card.js";
import { settings } from "../ui/settings.js";
import { listed, number, series, shownName, sideName, tileCount, turnText } from "../ui/words.js";

function offer(move) {
  const [tile, end] = move.split(" on ");
  return end ? t("You can play {tile} on {end}.", { tile, end }) : t("You can play {tile}.", { tile });
}

function readHand({ hand, spots }) {
  if (!hand.length) return t("Hand: none.");
  return [t("Hand: {tiles}.", { tiles: series(hand) }), ...new Set(spots.map(({ move }) => offer(move)))].join(" ");
}

function readEnds({ layout, history }) {
  const ends = openEnds(layout.tiles.filter((laid) => laid.turn < history.length)).map((end) => end.number);
  return ends.length ? t("Ends: {ends}.", { ends: listed(ends.sort()) }) : t("Ends: none.");
}

function readCounts({ names, hand_sizes }) {
  const count = (name, seat) => `${shownName(name)} ${tileCount(hand_sizes[seat])}`;
  return t("Counts: {counts}.", { counts: series(names.map(count)) });
}

function readScore({ sides, goal, names, scores }) {
  const totals = sides.map((side) => `${sideName(side, names)} ${number(scores[side[0]])}`);
  return t("Score: {totals}, playing to {target}.", { totals: totals.join(", "), target: number(goal) });
}

function readTurns({ history, names }) {
  const turns = history.slice(-names.length).map((turn) => turnText(turn, names)).join(". ");
  return turns ? t("Last turns: {turns}.", { turns }) : t("Last turns: none.");
}

// By key, which is the same in every language.
const READINGS = {
  h: [tc("tiles held", "Hand"), readHand],
  e: [t("Ends"), readEnds],
  c: [tc("of tiles held", "Counts"), readCounts],
  s: [t("Score"), readScore],
  l: [t("Last turns"), readTurns],
};

export const showKeys = () =>
  openDialog(
    t("Keyboard"),
    rulesCard([
      [t("Arrows"), t("Go between playable tiles, or between ends")],
      [tc("key", "Enter"), t("Pick a tile, then an end (Esc puts it back)")],
      [t("1 to 9"), t("Pick that tile of your hand")],
      ["M", t("Type a move, such as 6-4 on 4")],
      ["H E C S L", t("Read the hand, ends, counts, score or last turns")],
      ["+ − 0", t("Look closer, further, or at the whole table")],
    ]),
  );

/** `table` gives the present `frame`, the `hand` and `board`, and `type(text)` to play a move. `forget` wipes the form. */
export function reader(table) {
  const placeholder = t("{tile} on {end}", { tile: "6-4", end: 4 });
  const input = h("input", { id: "typed", autocomplete: "off", autocapitalize: "off", placeholder });
  const answer = h("p");
  function read(key) {
    const [, reading] = READINGS[key];
    fill(answer, reading(table.frame));
    announce(answer.textContent);
  }
  async function submit() {
    const text = input.value.trim();
    const key = Object.keys(READINGS).find((key) => [key, READINGS[key][0].toLowerCase()].includes(text.toLowerCase()));
    if (key) read(key);
    else if (text) await table.type(text);
    input.value = "";
  }
  const actions = {
    m: () => input.focus(),
    "?": showKeys,
    "+": () => table.board.camera.zoom(1.3),
    "-": () => table.board.camera.zoom(1 / 1.3),
    0: () => table.board.camera.fit(),
  };
  addEventListener("keydown", (event) => {
    const { target, ctrlKey, altKey, metaKey } = event;
    const key = event.key.toLowerCase();
    if (key === "escape" && (target === input || target.matches("#side .talk *"))) table.hand.element.focus();
    if (!table.frame || ctrlKey || altKey || metaKey || target.matches("input, select") || $("dialog")) return;
    if (target.matches("body, #tools *, #score *, .talk button") && key.startsWith("arrow")) {
      return $(".hand .playable")?.focus();
    }
    if (!settings.shortcuts) return;
    if (key in READINGS) read(key);
    else if (key in actions) actions[key]();
    else if (/^\d$/.test(key)) table.hand.buttons[key - 1]?.click();
    else return;
    event.preventDefault();
  });
  const reading = ([key, [label]]) => button(label, () => read(key));
  const forget = () => {
    input.value = "";
    fill(answer);
  };
  const element = form(
    ".reader.card.stack",
    submit,
    { "aria-label": t("The table in words"), tabindex: -1 },
    field(t("Type a move"), input),
    h("div.row.wrap", Object.entries(READINGS).map(reading)),
    answer,
  );
  return { element, forget };
}
