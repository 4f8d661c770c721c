// The organiser's form for one table's result.
import { goTo } from "../ui/address.js";
import { isUp } from "../ui/clock.js";
import { button, checkbox, field, form } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { partners } from "../ui/words.js";
import * as api from "./api.js";
import { bothOf, tableName } from "./tables.js";

const FAR_PAST = 3; // times the target

async function goToSheet(night, place) {
  const { id, token } = await api.openSheet(night, place);
  await goTo(`/referee#sheet=${id}&token=${token}`);
}

/** Resolves to whether to store scores that a match to this target is unlikely to end with. */
function isMeant({ state: { rules }, deadline }, table, scores) {
  const [low, high] = scores.toSorted((one, other) => one - other);
  const mayBeAtTime = isUp(deadline) || (table.scores && Math.max(...table.scores) < rules.target);
  const doubt = high > FAR_PAST * rules.target
    ? t("That is far past the target of {target}.", rules)
    : low >= rules.target
    ? t("Both sides have reached the target of {target}, so the margin will be 0.", rules)
    : high < rules.target && !mayBeAtTime &&
      t("Neither side has reached {target}, so this ends the match early.", rules);
  return low === high || !doubt ||
    confirmDialog(t("Is it {scores}?", { scores: bothOf(scores) }), doubt, t("Save it"), t("Correct it"));
}

export function enterResult(night, table) {
  let { version } = night.earlier ?? night.state;
  const place = { sitting: table.sitting, table: table.number };
  const problem = h("p.error", { role: "alert" });
  const figures = { inputmode: "numeric", autocomplete: "off", maxlength: 6, onfocus: ({ target }) => target.select() };
  const inputs = table.sides.map((_, at) => h("input", { ...figures, value: (table.scores ?? table.on_sheet)?.[at] }));
  const absent = new Set(table.forfeited);

  /** Resolves to whether the clash was with another table. Otherwise the organiser must look first. */
  async function isStillAsSeen() {
    const now = await api.state(night, table.sitting);
    const [seen, found] = [table, now.tables.find(({ number }) => number === table.number)];
    if (JSON.stringify(found?.sides) !== JSON.stringify(seen.sides)) return dialog.close(), false;
    [table, version] = [found, now.version];
    return JSON.stringify(found) === JSON.stringify(seen);
  }

  async function store(result) {
    try {
      await night.change(api.result, { ...place, ...result }, version);
      dialog.close();
    } catch (error) {
      if (error.status === undefined) throw error;
      if (error.status !== 409) return void fill(problem, error.message);
      if (await isStillAsSeen()) return store(result);
      if (!dialog.open) throw error;
      const now = table.forfeited.length ? t("Forfeit") : bothOf(table.scores ?? table.on_sheet ?? [0, 0]);
      fill(problem, t("This table has changed meanwhile, and now says: {now}. Save again to keep yours.", { now }));
    }
  }

  const forfeit = () => store({ forfeited: [...absent] });

  async function save() {
    const typed = inputs.map((input) => input.value.trim().replace("−", "-"));
    if (absent.size && inputs.every((input) => input.value === input.defaultValue)) return forfeit();
    if (!typed.every((text) => /^-?\d+$/.test(text))) fill(problem, t("Write each side’s score as a whole number."));
    else if (await isMeant(night, table, typed.map(Number))) await store({ scores: typed.map(Number) });
  }

  const mark = (name) => checkbox(name, absent.has(name), (isOn) => absent[isOn ? "add" : "delete"](name));
  const onSheet = table.on_sheet && { scores: bothOf(table.on_sheet) };
  const dialog = openDialog(
    tableName(table),
    form(
      ".stack",
      save,
      h("div.result", table.sides.map((names, at) => field(partners(names), inputs[at]))),
      onSheet && h("p.muted", t("Its sheet says {scores}. A result that you save counts in its place.", onSheet)),
      problem,
      h("button.primary", t("Save the result")),
    ),
    table.is_entered && button(onSheet ? t("Let the sheet count again") : t("Clear the result"), () => store({})),
    button(t("Open its score sheet"), () => goToSheet(night, place)),
    h(
      "details",
      { open: absent.size > 0 },
      h("summary", t("Somebody did not come")),
      h(
        "div.tight",
        table.sides.flat().map(mark),
        button(t("Record the forfeit"), forfeit),
      ),
    ),
  );
  inputs[0].focus();
}
