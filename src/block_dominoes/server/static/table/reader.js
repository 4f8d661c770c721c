// The table in words: read on demand, with moves typed. It comes into sight when it has the focus.
import { openEnds } from "../shared/board.js";
import { field } from "../shared/controls.js";
import { announce, attempt, openDialog } from "../shared/dialogs.js";
import { $, fill, h } from "../shared/dom.js";
import { rulesCard } from "../shared/rules-form.js";
import { settings } from "../shared/settings.js";
import { counted, listed, number, sideName, sides, turnText } from "../shared/words.js";
import { goal } from "./panels.js";

const READINGS = {
  h: [
    "Hand",
    ({ hand, spots }) => [hand.join(", "), ...new Set(spots.map((spot) => `You can play ${spot.move}`))].join(". "),
  ],
  e: ["Ends", ({ layout, history }) => {
    const ends = openEnds(layout.tiles.filter((laid) => laid.turn < history.length));
    return listed(ends.map((end) => end.number).sort());
  }],
  c: [
    "Counts",
    ({ names, hand_sizes }) => names.map((name, seat) => `${name} ${counted(hand_sizes[seat], "tile")}`).join(", "),
  ],
  s: ["Score", ({ rules, names, scores }) => {
    const totals = sides(rules).map((side) => `${sideName(side, names)} ${number(scores[side[0]])}`);
    return `${totals.join(", ")}, playing to ${goal(rules)}`;
  }],
  l: [
    "Last turns",
    ({ history, names }) => history.slice(-names.length).map((turn) => turnText(turn, names)).join(". "),
  ],
};

export const showKeys = () =>
  openDialog(
    "Keyboard",
    rulesCard([
      ["Arrows", "Go between playable tiles, or between ends"],
      ["Enter", "Pick a tile, then an end (Esc puts it back)"],
      ["1 to 9", "Pick that tile of your hand"],
      ["M", "Type a move, such as 6-4 on 4"],
      ["H E C S L", "Read the hand, ends, counts, score or last turns"],
      ["+ − 0", "Look closer, further, or at the whole table"],
    ]),
  );

/** `table` gives the present `frame`, the `hand` and `board`, and `type(text)` to play a move. `forget` wipes the form. */
export function reader(table) {
  const input = h("input", { id: "typed", autocomplete: "off", autocapitalize: "off", placeholder: "6-4 on 4" });
  const answer = h("p");
  function read(key) {
    const [label, reading] = READINGS[key];
    fill(answer, `${label}: ${reading(table.frame) || "none"}.`);
    announce(answer.textContent);
  }
  const submit = attempt(async (text) => {
    const key = Object.keys(READINGS).find((key) => [key, READINGS[key][0].toLowerCase()].includes(text.toLowerCase()));
    if (key) read(key);
    else if (text) await table.type(text);
    input.value = "";
  });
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
    if (target === input && key === "escape") table.hand.element.focus();
    if (!table.frame || ctrlKey || altKey || metaKey || target.matches("input, select") || $("dialog")) return;
    if (target.matches("body, #tools *, #score *") && key.startsWith("arrow")) return $(".hand .playable")?.focus();
    if (!settings.shortcuts) return;
    if (key in READINGS) read(key);
    else if (key in actions) actions[key]();
    else if (/^\d$/.test(key)) table.hand.element.children[key - 1]?.click();
    else return;
    event.preventDefault();
  });
  const onsubmit = (event) => {
    event.preventDefault();
    submit(input.value.trim());
  };
  const button = ([key, [label]]) => h("button", { type: "button", onclick: () => read(key) }, label);
  const forget = () => {
    input.value = "";
    fill(answer);
  };
  const element = h(
    "form.reader.card.stack",
    { "aria-label": "The table in words", tabindex: -1, onsubmit },
    field("Type a move", input),
    h("div.row.wrap", Object.entries(READINGS).map(button)),
    answer,
  );
  return { element, forget };
}
