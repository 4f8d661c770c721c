// The house rules as a form. The server says which rules there are, checks them, and words their card.
import * as api from "./api.js";
import { field, select } from "./controls.js";
import { fill, h } from "./dom.js";
import { gameNamed, gameOf, Targets } from "./games.js";
import { t } from "./language.js";

/** A refusal in the form's own words, which name a rule by its label. */
export function complaint({ kind, arguments: { least, most, longest }, message }, rule) {
  const facts = { rule, least, most, longest };
  if (kind === "out_of_range") return t("{rule} must be a whole number from {least} to {most}.", facts);
  if (kind === "unfit_list") {
    return t("{rule}: write up to {longest} numbers from {least} to {most}, with commas.", facts);
  }
  if (kind === "unfit_tile") return t("{rule}: write a tile of the set that is not a double, such as 2-1.", facts);
  return message;
}

/** One rule's control. `show` gives it what the server last said of the rule. */
function ruleField({ name, kind, label, help, choices }, change, isWrong) {
  const isTyped = choices.length === 0;
  const read = () => isTyped ? typed(input.value.trim()) : choices[input.selectedIndex].value;
  const typed = (text) => text === "" ? (kind === "tile" ? null : text) : kind === "number" ? +text : text;
  const onchange = () => change({ [name]: read() });
  // A complaint clears as it is put right, but none is made of something half typed.
  const typing = { type: kind === "number" ? "number" : "text", oninput: () => isWrong() && onchange() };
  const input = h(isTyped ? "input" : "select", { name, title: help, onchange, ...isTyped && typing });
  if (kind === "tile") input.placeholder = t("The heaviest");
  const element = field(label, input);
  function show(rule) {
    ({ choices } = rule);
    element.hidden = !rule.shown;
    if (!isTyped) fill(input, choices.map(({ value, label }) => h("option", { value: String(value) }, label)));
    if (!input.matches("input:focus")) input.value = rule.value ?? "";
  }
  return { element, label, show };
}

/**
 * A form that starts from `initial`, without the rules named in `elsewhere`.
 * `onchange(reply)` hears the server's first answer, and each change that the server accepts.
 * `targets` are those that the player has set already.
 */
export function rulesForm(info, initial, onchange, elsewhere = [], targets = new Targets(info)) {
  const about = h("p.muted", { role: "status" });
  const topics = new Map();
  const problem = h("p.error.pinned", { role: "alert" });
  const groups = h("div.stack");
  const fields = new Map();
  let [rules, counts, changes, checked] = [initial, gameOf(info, initial)?.counts, {}, null];

  function change(more) {
    const asked = changes = { ...changes, ...more };
    checked = api.checkRules(rules, changes).then((reply) => {
      if (asked === changes) accept(reply);
      return reply.rules;
    }, (error) => {
      error.message = complaint(error, fields.get(error.arguments.rule)?.label);
      throw error;
    });
    checked.catch((error) => asked === changes && fill(problem, error.message));
  }

  function groupFor(topic) {
    if (!topics.has(topic)) {
      topics.set(topic, h("div.fields"));
      groups.append(h("fieldset.topic", h("legend", topic), topics.get(topic)));
    }
    return topics.get(topic);
  }

  function accept(reply) {
    if ("target" in changes) targets.set(reply, reply.rules.target);
    [rules, counts, changes] = [reply.rules, reply.counts, {}];
    fill(problem);
    for (const rule of reply.form.filter(({ name }) => !elsewhere.includes(name))) {
      if (!fields.has(rule.name)) {
        fields.set(rule.name, ruleField(rule, change, () => problem.textContent));
        groupFor(rule.topic).append(fields.get(rule.name).element);
      }
      fields.get(rule.name).show(rule);
    }
    const game = gameOf(info, rules);
    preset.value = game?.name ?? "";
    fill(about, game && targets.about(game));
    onchange?.(reply);
  }

  function startFrom(name) {
    // A target that has been typed may still be on its way to the server.
    const { target } = changes;
    if (Number.isInteger(target) && !problem.textContent) targets.set({ counts }, target);
    const game = gameNamed(info, name);
    if (game) [rules, counts] = [targets.rulesOf(game), game.counts];
    changes = {};
    change({});
  }

  const names = [...info.games.map(({ name, label }) => [name, label]), ["", t("House rules")]];
  const preset = select(
    { name: "preset", onchange: () => startFrom(preset.value) },
    names,
    gameOf(info, rules)?.name ?? "",
  );
  change({});
  const element = h("div.stack", h("div", field(t("Preset"), preset), about), groups, problem);
  /** `value()` resolves to the checked rules, or fails with the server's reason. */
  return { element, change, value: () => checked };
}
