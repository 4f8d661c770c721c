// The organiser's changes to who plays: latecomers, leavers, spellings and swaps.
import { button, field, form, iconButton, OPENS, select } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { h, refill } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { nameIn, nameInput } from "../ui/names.js";
import { toast } from "../ui/notices.js";
import * as api from "./api.js";
import { askAboutTwins, keyOf } from "./names.js";
import { inOrder } from "./night.js";
import { isFinished, tableName } from "./tables.js";

export function showPeople(night) {
  const [list, input] = [h("ul.list.people"), nameInput({ required: true, autocomplete: "off" })];
  const change = (action, name, more) => night.change(api.changeEntrant, { action, name, ...more }).finally(draw);

  async function add() {
    let name = nameIn(input);
    const { present, left } = night.state;
    const twin = [...present, ...left].find((it) => keyOf(it) === keyOf(name));
    if (twin) name = (await askAboutTwins([twin, name], true))?.at(-1);
    if (!name) return;
    if (!present.includes(name)) await change("join", name);
    input.value = "";
    toast(t("{name} is in the next draw.", { name }));
  }

  async function leave(name) {
    await change("leave", name);
    const table = night.state.tables.find((it) => !isFinished(it) && it.sides.flat().includes(name));
    if (table) {
      toast(t("{name} is still at table {table}, which needs a result or a swap.", { name, table: table.number + 1 }));
    }
  }

  function rename(name) {
    const spelling = nameInput({ value: name, required: true });
    const save = async () => (await change("rename", name, { new_name: spelling.value }), dialog.close());
    const dialog = openDialog(
      t("Correct a name"),
      form(".stack", save, field(t("Name"), spelling), h("button.primary", t("Save"))),
      button(t("Remove the name"), async () => (await change("remove", name), dialog.close()), ".danger"),
    );
  }

  function item(name) {
    const hasLeft = night.state.left.includes(name);
    return h(
      "li.row.wrap",
      h(hasLeft ? "s.grow" : "span.grow", name),
      iconButton("pen", t("Correct the name {name}", { name }), () => rename(name), OPENS),
      hasLeft
        ? button(t("Comes back"), () => change("join", name), "", { "aria-label": t("Comes back: {name}", { name }) })
        : button(t("Leaves"), () => leave(name), "", { "aria-label": t("Leaves: {name}", { name }) }),
    );
  }

  const draw = () => refill(list, inOrder([...night.state.present, ...night.state.left]).map(item));
  const adding = form(".row.wrap.adding", add, field(t("A latecomer"), input), h("button.primary", t("Add")));
  openDialog(t("Entrants"), night.state.last_sitting === null && adding, list);
  draw();
}

/** Those who may be swapped, each with where they are. */
export function movable({ tables, byes, queue, format, sittings }) {
  const seated = tables.filter((it) => it.may_swap).flatMap((it) =>
    it.sides.flat().map((name) => [name, tableName(it)])
  );
  const waiting = [...byes.map((name) => [name, t("A bye")]), ...queue.map((name) => [name, t("Waiting")])];
  return seated.length && !(format === "round_robin" && sittings > 1) ? new Map([...seated, ...waiting]) : new Map();
}

export function showSwap(night) {
  const [places, { version }] = [movable(night.state), night.state];
  const options = [
    ["", t("Choose a name")],
    ...inOrder([...places.keys()]).map((name) => [name, `${name} · ${places.get(name)}`]),
  ];
  const [one, other] = [0, 1].map(() => select({ required: true }, options));
  async function swap() {
    const stayOpenIfWrong = (error) => (error.status === 422 || dialog.close(), Promise.reject(error));
    await night.change(api.swap, { one: one.value, other: other.value }, version).catch(stayOpenIfWrong);
    dialog.close();
  }
  const dialog = openDialog(
    t("Swap two"),
    form(
      ".stack",
      swap,
      field(t("This one"), one),
      field(t("Changes places with"), other),
      h("button.primary", t("Swap")),
    ),
  );
}
