// Naming the players and agreeing the rules, or opening a sheet that was written elsewhere.
import { api } from "../shared/api.js";
import { field, segments } from "../shared/controls.js";
import { attempt, openDialog } from "../shared/dialogs.js";
import { fill, h, refill } from "../shared/dom.js";
import { rulesCard, rulesForm } from "../shared/rules-form.js";
import { when } from "../shared/words.js";
import { button, prose, upTo } from "./controls.js";
import { keepToken, listSheets } from "./listing.js";
import { askAboutPass } from "./pass.js";

/** `onagree({ names, rules })` hears the form's button, which says `label`. */
export function termsForm(info, initial, label, onagree) {
  const name = (seat) => h("input", { maxlength: 40, placeholder: `Player ${seat + 1}`, value: initial.names[seat] });
  const inputs = upTo(3).map(name);
  const fields = inputs.map((input, seat) => field(`Name ${seat + 1}`, input));
  const [players, choices, card] = [h("div"), h("div.stack"), h("div")];
  const form = rulesForm(info, initial.rules, (rules, terms) => {
    const choice = (legend, rule, options) =>
      segments(legend, options, rules[rule], (value) => form.change({ [rule]: value }));
    const plain = (values) => values.map((value) => [value, value]);
    fields.forEach((node, seat) => node.hidden = seat >= rules.players);
    const focused = [...document.querySelectorAll(".segments input")].indexOf(document.activeElement);
    fill(players, choice("Players, in order of play", "players", plain([2, 3, 4])));
    refill(
      choices,
      rules.players === 4 && choice("Sides", "teams", [[false, "Each alone"], [true, "1 & 3 against 2 & 4"]]),
      choice("Play to", "target", plain([50, 100, 150])),
      choice("A false pass", "false_pass", [["forced_play", "Must play"], ["deduct", `Costs ${rules.penalty}`]]),
    );
    document.querySelectorAll(".segments input")[focused]?.focus();
    fill(card, rulesCard(terms));
  });
  const agree = attempt(async () => {
    const rules = await form.value();
    await onagree({ rules, names: inputs.slice(0, rules.players).map((it) => it.value.trim() || it.placeholder) });
  });
  const house = h("details", h("summary", "House rules"), form.element);
  const submit = h("button.primary", label);
  const onsubmit = (event) => (event.preventDefault(), agree());
  return h("form.stack", { onsubmit, novalidate: true }, players, h("div.pairs", fields), choices, submit, house, card);
}

async function enter(path, body) {
  const { id, token } = await api(path, { body });
  keepToken(id, token);
  location.hash = `sheet=${id}`;
}

function openSheet() {
  let cells = "";
  const problem = h("p.error", { role: "alert" });
  const text = h("textarea", { rows: 6, placeholder: "Players: Ana, Ben\nRound 1\nLeft Ana: out\nLeft Ben: 23 pips" });
  const file = h("input", { type: "file", onchange: () => text.value = "" });
  const read = () =>
    enter(
      `/sheets/upload${cells && `?cells=${cells}`}`,
      text.value ? new Blob([text.value]) : file.files[0] ?? new Blob(),
    )
      .catch((error) => fill(problem, prose(error.message)));
  const readings = [["", "Not said"], ["left", "Pips left"], ["scored", "Points won"]];
  openDialog(
    "Open a sheet",
    field("A log or a CSV file", file),
    field("Or paste it here", text),
    segments("A grid’s cells hold", readings, cells, (value) => cells = value),
    problem,
    button("Score it", read, ".primary"),
  );
}

export async function startScreen() {
  const info = await api("/info");
  const { presets, owner } = info;
  const sheets = await listSheets(owner);
  const item = ({ href, title, detail, updated }) =>
    h("li", h("a", { href }, title), h("p.muted", `${detail} · ${when(updated * 1000)}`));
  const terms = termsForm(
    info,
    { names: [], rules: presets.standard },
    "Start the sheet",
    (body) => enter("/sheets", body),
  );
  return [
    h("h1", "Score keeper"),
    h("p", "The sums and the rulings, for real tiles."),
    h("div.pairs", button("May I pass?", () => askAboutPass(presets.standard)), button("Open a sheet", openSheet)),
    sheets.length > 0 && h("section.card", h("h2", "Latest sheets"), h("ul.list", sheets.slice(0, 3).map(item))),
    h("section.card.stack", h("h2", "A new sheet"), terms),
  ];
}
