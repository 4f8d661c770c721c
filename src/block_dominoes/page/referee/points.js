// Writing a round as the points that it won.
import { ask } from "../ui/asking.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";
import { sidesOf } from "../ui/sides.js";
import { number } from "../ui/words.js";
import { roundExtras } from "./extras.js";
import { NumberFields } from "./numbers.js";
import { roundDialog } from "./saving.js";

/** `first` is the seat of the side whose points are asked for first. What `round` holds already is filled in. */
export function enterPoints(keeper, round, first) {
  const sides = sidesOf(keeper.state);
  const written = sides.map(({ seat, seats }) =>
    round.entries.find((it) => it.kind === "scored" && seats.includes(it.seat) && it.value)?.value ??
      (seat === first ? round.worth : null)
  );
  const extras = roundExtras(keeper.state, round);

  /** Whoever has the most points may claim a bonus for going out. */
  function offer() {
    const points = sides.map((_, at) => fields.value(at) || 0);
    const most = Math.max(...points);
    extras.offer(round.endings[most > 0 ? points.indexOf(most) : fields.active]);
  }
  const fields = new NumberFields(
    sides.map(({ name }, at) => ({ name, label: t("Points for {name}", { name }), value: written[at] })),
    { ontype: offer, onmove: offer, onenter: () => save.click() },
  );

  /** A table may have its own way to count, so a figure beyond the rules is asked about and not refused. */
  async function isMeant(points) {
    const at = points.findIndex((value, at) => Math.abs(value) > round.most_points && value !== written[at]);
    if (at < 0) return true;
    const figure = number(points[at]);
    const limit = tn(
      "Under these rules, this round cannot be worth more than {count} point.",
      "Under these rules, this round cannot be worth more than {count} points.",
      round.most_points,
    );
    const title = t("{figure} for {name}?", { figure, name: sides[at].name });
    const options = [[false, t("Correct it")], [true, t("Save {figure}", { figure })]];
    if (await ask(title, h("p", limit), options)) return true;
    fields.choose(at);
    fields.focus();
    return false;
  }

  async function entries(complain) {
    const points = sides.map((_, at) => fields.value(at));
    if (points.some(Number.isNaN)) return complain(t("Points are whole numbers."));
    const isBlank = points.every((value) => value === null);
    if (isBlank && round.is_new) return complain(t("Write the points won, or 0 if nobody scored."));
    if (!await isMeant(points)) return;
    return [...sides.map(({ seat }, at) => ({ kind: "scored", seat, value: points[at] ?? 0 })), ...extras.entries()];
  }

  fields.show(sides.map(({ seat }) => seat), first ?? Math.max(0, written.findIndex(Boolean)));
  const minus = button("±", () => fields.negate(), "", { "aria-label": t("Change the sign") });
  const save = roundDialog(keeper, round, [fields.element, fields.keypad(minus), extras.element], entries);
  fields.focus();
}
