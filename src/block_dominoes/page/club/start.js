// Starting a club night, or going back to one.
import { goTo } from "../ui/address.js";
import { button, checkbox, field, form, segments, select } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { gameNamed, gameOf, Targets } from "../ui/games.js";
import { t, tn } from "../ui/language.js";
import { attempt } from "../ui/notices.js";
import { rulesCard } from "../ui/rules-card.js";
import { rulesForm } from "../ui/rules-form.js";
import { newKey } from "../ui/secrets.js";
import { askToKeep, recall, remember, tab } from "../ui/storage.js";
import * as api from "./api.js";
import { namesIn, settleNames } from "./names.js";
import { dayOf, inOrder, titleOf } from "./night.js";

const LATEST = 3;
const FORMATS = [
  ["rotating", t("Rotating partners"), t("Four to a table, with a new partner at each sitting.")],
  ["swiss", t("Swiss"), t("At each sitting, those with like results meet.")],
  ["round_robin", t("Round robin"), t("Everybody meets everybody once.")],
  ["stay_on", t("Winners stay on"), t("The winners keep their table, and the losers join the queue.")],
];

const goToNight = ({ id }) => (askToKeep(), goTo(`/club#event=${id}`));
const entrantCount = (count) => tn("{count} entrant", "{count} entrants", count);

/** `last` is the state of the night that this one follows, if any. */
function termsForm(info, last) {
  const games = info.games.filter(({ name }) => info.presets[name].teams || info.presets[name].players === 2);
  const [targets, draftName] = [new Targets(info), `club-names-${last?.id}`];
  let rules = last?.rules ?? info.presets[recall("club-game")] ?? info.presets.partners;
  let { format = "rotating", ranking = "margin" } = last ?? {};
  let isSameSeason = Boolean(last);
  let latest, sent; // the form of the house rules, and the terms that were last sent with their key

  const typed = tab.recall(draftName) ?? (last ? inOrder([...last.present, ...last.left]).join("\n") : "");
  const asTyped = { autocorrect: "off", spellcheck: "false", required: true };
  const names = h("textarea", { rows: 7, ...asTyped, oninput: count }, typed);
  const title = h("input", { maxlength: 100, value: last?.title, placeholder: t("Club night") });
  const tables = h("input", { type: "number", min: 1, max: 200, value: last?.set_tables });
  const game = select({ onchange: () => startFrom(targets.rulesOf(gameNamed(info, game.value))) }, [
    ...games.map(({ name, label }) => [name, label]),
    ["", t("House rules")],
  ]);
  game.lastChild.disabled = true;
  const target = h("input", { type: "number", min: 1, max: 1000, required: true, onchange: setTarget });
  const [tally, formats, house, card] = [h("p.muted", { role: "status" }), h("div.formats"), h("div"), h("div")];
  const [about, tablesField] = [h("p.muted"), field(t("Tables in the room"), tables)];
  const problem = h("p.error", { role: "alert" });

  function setTarget() {
    if (target.validity.valid) latest.change({ target: +target.value });
  }

  function count() {
    tab.remember(draftName, names.value);
    const hint = rules.teams && format !== "rotating"
      ? t("One pair on each line, such as Ana & Cy.")
      : t("One player on each line.");
    const found = namesIn(names.value).length;
    fill(tally, found ? `${entrantCount(found)}. ${hint}` : hint);
    fill(about, FORMATS.find(([name]) => name === format)[2]);
    tablesField.hidden = format !== "stay_on";
  }

  function draw() {
    const offered = FORMATS.filter(([name]) => rules.teams || name !== "rotating");
    if (!offered.some(([name]) => name === format)) format = "swiss";
    game.value = gameOf(info, rules)?.name ?? "";
    if (!target.matches(":focus")) target.value = rules.target;
    if (formats.querySelectorAll("input").length !== offered.length) {
      refill(formats, segments(t("Format"), offered, format, (value) => (format = value, count())));
    }
    count();
  }

  function startFrom(first) {
    const accept = (checked) => own === latest && ({ rules } = checked, draw(), fill(card, rulesCard(checked.card)));
    const own = latest = rulesForm(info, first, accept, ["target"], targets);
    fill(house, own.element);
  }

  async function start() {
    fill(problem);
    let settled;
    if (!await settleNames(names.value, (list) => names.value = (settled = list).join("\n"))) return count();
    try {
      const terms = { names: settled, rules: await latest.value(), format, ranking, title: title.value };
      if (format === "stay_on" && tables.value) terms.tables = +tables.value;
      if (isSameSeason) terms.after = last.id;
      if (sent?.terms !== JSON.stringify(terms)) sent = { terms: JSON.stringify(terms), key: newKey() };
      const made = await api.createEvent({ ...terms, key: sent.key });
      remember("club-game", game.value);
      tab.remember(draftName, null);
      await goToNight(made);
    } catch (error) {
      if (error.status === undefined) throw error;
      fill(problem, error.message);
    }
  }

  const rankings = [["margin", t("Margin")], ["difference", t("Points difference")]];
  startFrom(rules);
  draw();
  return form(
    ".stack",
    start,
    h("div.tight", field(t("Names"), names), tally),
    h("div.game-and-target", field(t("Game"), game), field(t("Play to"), target)),
    h("div.tight", formats, about),
    tablesField,
    field(t("The night’s name, if you like"), title),
    last && checkbox(t("Count it in the same season"), true, (isOn) => isSameSeason = isOn),
    problem,
    h("button.primary", t("Start the night")),
    h(
      "details",
      h("summary", t("Ranking and house rules")),
      h("div.stack", segments(t("After wins, rank by"), rankings, ranking, (value) => ranking = value), house, card),
    ),
  );
}

function earlierNights(events) {
  const item = (it) =>
    h(
      "li",
      h("a", { href: `/club#event=${it.id}` }, `${titleOf(it)} · ${dayOf(it)}`),
      h("p.muted", entrantCount(it.entrants)),
    );
  const list = (some) => h("ul.list.latest", some.map(item));
  const older = events.length > LATEST && h("details", h("summary", t("Earlier nights")), list(events.slice(LATEST)));
  return h("section.card", h("h2", t("Your nights")), list(events.slice(0, LATEST)), older);
}

function fileOpener() {
  const take = attempt(async (file) => (picker.value = "", goToNight(await api.uploadEvent(file))));
  const picker = h("input", { type: "file", hidden: true, onchange: () => picker.files[0] && take(picker.files[0]) });
  return [button(t("Open a saved night"), () => picker.click(), ".quiet"), picker];
}

export async function startScreen(after) {
  const [info, { events }, last] = await Promise.all([api.info(), api.ownEvents(), after && api.state({ id: after })]);
  return [
    h("h1", t("Club night")),
    h("p", t("The draw, the tables and the standings, for a whole room.")),
    !last && events.length > 0 && earlierNights(events),
    h("section.card.stack", h("h2", last ? t("The next night") : t("A new night")), termsForm(info, last)),
    fileOpener(),
  ];
}
