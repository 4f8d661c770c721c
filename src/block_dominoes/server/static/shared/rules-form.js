// The house rules in plain words. The server checks them, and says what they add up to.
import { api } from "./api.js";
import { field, select } from "./controls.js";
import { fill, h } from "./dom.js";
import { capital } from "./words.js";

const CHOICES = {
  players: ["Players", [2, "2"], [3, "3"], [4, "4"]],
  teams: ["Sides", [false, "Everyone for themselves"], [true, "Partners, sitting opposite"]],
  top: ["Set", ...[2, 3, 4, 5, 6, 7, 8, 9].map((top) => [top, `Double-${top}`])],
  layout: ["A double opens", ["branch", "Two ends: branching"], ["line", "One end: a classic line"], [
    "spinner",
    "All sides, if it is the first",
  ]],
  opening: ["Who opens", ["highest_double", "The highest double"], ["winner", "The last winner, with any tile"]],
  scoring: ["Scoring", ["add", "The winner adds points"], ["subtract", "Losers subtract their pips"]],
  award_from: [
    "The winner's award",
    ["difference", "Their pips, less yours in a block"],
    ["opponents", "The opponents' pips"],
    ["all", "All the pips left"],
  ],
  false_pass: ["Passing with a tile that fits", ["forced_play", "You must play it"], ["deduct", "Costs points"]],
};
const TYPED = {
  hand_size: ["Tiles in a hand", "number"],
  agreed_tile: ["Opening tile if no double is dealt", "text", "The heaviest"],
  target: ["Points to win", "number"],
  penalty: ["Points that a false pass costs", "number"],
};

/** The server names a rule by its field, and the form by its label. */
function inPlainWords(error) {
  error.message = error.message.replace(/^\w+/, (name) => TYPED[name]?.[0] ?? name);
  throw error;
}

export const rulesCard = (card) => h("dl.terms", card.map(([heading, text]) => [h("dt", heading), h("dd", text)]));

/** A form that starts from `initial`. `onchange(rules, card)` hears each change that the server accepts. */
export function rulesForm(presets, initial, onchange) {
  const element = h("div.stack");
  const problem = h("p.error.pinned", { role: "alert" });
  let rules = { ...initial };
  let checked = Promise.resolve();

  function change(changes) {
    const asked = rules = { ...rules, ...changes };
    draw();
    checked = api("/rules", { body: { rules } }).catch(inPlainWords);
    checked.then((reply) => {
      if (asked !== rules) return;
      rules = reply.rules;
      fill(problem);
      draw();
      onchange?.(rules, reply.card);
    }, (error) => asked === rules && fill(problem, error.message));
  }

  // A new number of players takes its usual hand, and only four can be partners.
  const along = (name, value) =>
    name === "players" ? { hand_size: null, teams: false } : value === "subtract" ? { award_from: "difference" } : {};

  function control(name) {
    if (name in CHOICES) {
      const [label, ...options] = CHOICES[name];
      const onchange = ({ target }) => {
        const [value] = options[target.selectedIndex];
        change({ [name]: value, ...along(name, value) });
      };
      return field(label, select({ name, onchange }, options));
    }
    const [label, type, placeholder] = TYPED[name];
    const onchange = ({ target: { value } }) => change({ [name]: value ? (type === "text" ? value : +value) : null });
    // A complaint clears as it is put right, but none is made of something half typed.
    const oninput = (event) => problem.textContent && onchange(event);
    return field(label, h("input", { name, type, placeholder, onchange, oninput }));
  }

  const fields = Object.keys(presets.standard).map(control);
  const names = [...Object.keys(presets).map((name) => [name, capital(name)]), ["", "House rules"]];
  const preset = select({ name: "preset", onchange: () => change(presets[preset.value]) }, names);

  function draw() {
    const unused = {
      teams: rules.players !== 4,
      award_from: rules.scoring !== "add",
      penalty: rules.false_pass !== "deduct",
    };
    for (const { lastChild: input } of fields) {
      if (!input.matches("input:focus")) input.value = rules[input.name] ?? "";
      input.parentNode.hidden = unused[input.name];
    }
    const matches = ([, known]) => Object.keys(known).every((name) => known[name] === rules[name]);
    preset.value = Object.entries(presets).find(matches)?.[0] ?? "";
  }

  draw();
  fill(element, field("Preset", preset), h("div.fields", fields), problem);
  /** `value()` resolves to the checked rules, or fails with the server's reason. */
  return { element, change, value: () => checked.then(() => rules) };
}
