// The score keeper's own controls.
import { attempt } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { tile } from "../shared/tiles.js";
import { capital } from "../shared/words.js";

export const upTo = (last) => [...Array(last + 1).keys()];
export const toggled = (list, item) => list.includes(item) ? list.filter((it) => it !== item) : [...list, item];

/** A sentence from the server, in which no tile is broken across lines. */
export const prose = (text) => capital(text).split(/(\d-\d)/).map((part, at) => at % 2 ? h("span.whole", part) : part);

/** A button whose action may be refused. `look` is its classes, such as ".primary". */
export const button = (label, action, look = "", attributes = {}) =>
  h(`button${look}`, { type: "button", onclick: attempt(action), ...attributes }, label);

/** Every tile of the set, a row for each high half. `look(tile)` gives attributes, and `corner` fills the gap. */
export function tilePicker(top, onpick, look, corner) {
  const key = (text) => button(tile(text), () => onpick(text), "", { "aria-label": text, ...look(text) });
  const rows = upTo(top).map((high) => h("div", upTo(high).map((low) => key(`${high}-${low}`))));
  const picker = h(
    "div.picker.felt",
    { role: "group", "aria-label": "Tiles" },
    rows,
    h("aside", { role: "none" }, corner),
  );
  picker.style.setProperty("--columns", Math.max(7, top + 1));
  return picker;
}
