// The organiser's form for one table's result.
import { goTo } from "../ui/address.js";
import { button, checkbox, field, form } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { number, partners } from "../ui/words.js";
import * as api from "./api.js";
import { tableName } from "./tables.js";

async function goToSheet(night, place) {
  const { id, token } = await api.openSheet(night, place);
  await goTo(`/referee#sheet=${id}&token=${token}`);
}

export function enterResult(night, table) {
  const { version } = night.earlier ?? night.state;
  const place = { sitting: table.sitting, table: table.number };
  const problem = h("p.error", { role: "alert" });
  const figures = { inputmode: "numeric", autocomplete: "off", maxlength: 6, onfocus: ({ target }) => target.select() };
  const inputs = table.sides.map((_, at) => h("input", { ...figures, value: (table.scores ?? table.on_sheet)?.[at] }));
  const absent = new Set(table.forfeited);

  /** Where the change was to another table, it is sent again. Otherwise the organiser must look first. */
  async function store(result, seen = version) {
    try {
      await night.change(api.result, { ...place, ...result }, seen);
      dialog.close();
    } catch (error) {
      if (error.status === undefined) throw error;
      const now = error.status === 409 && await api.state(night, table.sitting).catch(() => null);
      const same = now?.tables?.find(({ number }) => number === table.number);
      if (same && JSON.stringify(same) === JSON.stringify(table) && now.version !== seen) {
        return store(result, now.version);
      }
      if (error.status !== 409) return void fill(problem, error.message);
      dialog.close();
      throw error;
    }
  }

  function save() {
    const typed = inputs.map((input) => input.value.trim().replace("−", "-"));
    if (typed.every((text) => /^-?\d+$/.test(text))) return store({ scores: typed.map(Number) });
    fill(problem, t("Write each side’s score as a whole number."));
  }

  const mark = (name) => checkbox(name, absent.has(name), (isOn) => absent[isOn ? "add" : "delete"](name));
  const onSheet = table.on_sheet && { scores: table.on_sheet.map(number).join(" – ") };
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
        button(t("Record the forfeit"), () => store({ forfeited: [...absent] })),
      ),
    ),
  );
  inputs[0].focus();
}
