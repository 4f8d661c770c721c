// The form that settles a night's names, game and format.
import { field, form, segments, select } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { gameNamed, gameOf, Targets } from "../ui/games.js";
import { t } from "../ui/language.js";
import { rulesCard } from "../ui/rules-card.js";
import { rulesForm } from "../ui/rules-form.js";
import { remember, tab } from "../ui/storage.js";
import { confirmKind, namesIn, settleNames } from "./names.js";
import { entrantCount } from "./night.js";

const FORMATS = [
  ["rotating", t("Rotating partners"), t("Four to a table, with a new partner at each sitting.")],
  ["swiss", t("Swiss"), t("At each sitting, those with like results meet.")],
  ["round_robin", t("Round robin"), t("Everybody meets everybody once.")],
  ["stay_on", t("Winners stay on"), t("The winners keep their table, and the losers join the queue.")],
];

/**
 * It starts from `initial`, or from what this tab has kept under the name `draft`. `onagree(terms)` hears its button,
 * which says `label` and comes after the `extra` control.
 */
export function termsForm(info, initial, { draft, label, extra, onagree }) {
  const games = info.games.filter(({ name }) => info.presets[name].teams || info.presets[name].players === 2);
  const [targets, first] = [new Targets(info), { ...initial, ...tab.recall(draft) }];
  let { rules, format, ranking } = first;
  let latest; // the form of the house rules

  const asTyped = { autocorrect: "off", spellcheck: "false", required: true };
  const names = h("textarea", { rows: 7, ...asTyped }, first.names);
  const title = h("input", { maxlength: 100, value: first.title, placeholder: t("Club night") });
  const tables = h("input", { type: "number", min: 1, max: 200, value: first.tables });
  const chooseGame = () => startFrom(targets.rulesOf(gameNamed(info, game.value)));
  const game = select({ onchange: chooseGame }, games.map(({ name, label }) => [name, label]));
  game.append(h("option", { value: "", disabled: true }, t("House rules")));
  const setTarget = () => target.validity.valid && latest.change({ target: +target.value });
  const target = h("input", { type: "number", min: 1, max: 1000, required: true, onchange: setTarget });
  const [tally, formats, house, card] = [h("p.muted", { role: "status" }), h("div.formats"), h("div"), h("div")];
  const [about, tablesField] = [h("p.muted"), field(t("Tables in the room"), tables)];
  const problem = h("p.error", { role: "alert" });
  const arePairs = () => rules.teams && format !== "rotating";

  function changed() {
    tab.remember(draft, { names: names.value, title: title.value, tables: tables.value, rules, format, ranking });
    const hint = arePairs() ? t("One pair on each line, such as Ana & Cy.") : t("One player on each line.");
    const found = namesIn(names.value).length;
    fill(tally, found ? `${entrantCount(found)}. ${hint}` : hint);
    fill(about, FORMATS.find(([name]) => name === format)[2]);
    tablesField.hidden = tables.disabled = format !== "stay_on";
  }

  function draw() {
    const offered = FORMATS.filter(([name]) => rules.teams || name !== "rotating");
    if (!offered.some(([name]) => name === format)) format = "swiss";
    game.value = gameOf(info, rules)?.name ?? "";
    if (!target.matches(":focus")) target.value = rules.target;
    if (formats.querySelectorAll("input").length !== offered.length) {
      refill(formats, segments(t("Format"), offered, format, (value) => (format = value, changed())));
    }
    changed();
  }

  function startFrom(first) {
    const accept = (checked) => own === latest && ({ rules } = checked, draw(), fill(card, rulesCard(checked.card)));
    const own = latest = rulesForm(info, first, accept, ["target"], targets);
    fill(house, own.element);
  }

  async function agree() {
    fill(problem);
    try {
      let settled;
      rules = await latest.value();
      const onnames = (list) => (names.value = (settled = list).join("\n"), changed());
      if (!await settleNames(names.value, onnames) || !await confirmKind(settled, arePairs())) return;
      const terms = { names: settled, rules, format, ranking, title: title.value };
      remember("club-game", game.value);
      await onagree(format === "stay_on" && tables.value ? { ...terms, tables: +tables.value } : terms);
    } catch (error) {
      if (error.status === undefined) throw error;
      fill(problem, error.message);
    }
  }

  const rankings = [["margin", t("Margin")], ["difference", t("Points difference")]];
  const rankingChoice = segments(t("After wins, rank by"), rankings, ranking, (value) => (ranking = value, changed()));
  for (const input of [names, title, tables]) input.oninput = changed;
  startFrom(rules);
  draw();
  return form(
    ".stack",
    agree,
    h("div.tight", field(t("Names"), names), tally),
    h("div.game-and-target", field(t("Game"), game), field(t("Play to"), target)),
    h("div.tight", formats, about),
    tablesField,
    field(t("The night’s name, if you like"), title),
    extra,
    problem,
    h("button.primary", label),
    h("details", h("summary", t("Ranking and house rules")), h("div.stack", rankingChoice, house, card)),
  );
}
