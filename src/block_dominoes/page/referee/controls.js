// The score keeper's own controls.
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/language.js";
import { setRows, tile } from "../ui/tiles.js";
import { capital } from "../ui/words.js";

export const toggled = (list, item) => list.includes(item) ? list.filter((it) => it !== item) : [...list, item];
export const pressed = (isOn) => ({ "aria-pressed": String(isOn) });

/** A sentence from the server, in which no tile is broken across lines. */
export const prose = (text) => capital(text).split(/(\d-\d)/).map((part, at) => at % 2 ? h("span.whole", part) : part);

const working = new Set();

/** A button whose action runs once at a time, even if it is drawn afresh meanwhile under the same `key`. */
export function steadyButton(key, label, action, look, attributes) {
  function work(isOn) {
    working[isOn ? "add" : "delete"](key);
    document.querySelectorAll(`[data-key="${key}"]`).forEach((node) => node.ariaDisabled = isOn || null);
  }
  async function act(click) {
    if (working.has(key)) return;
    work(true);
    try {
      await action(click);
    } finally {
      work(false);
    }
  }
  return button(label, act, look, { "data-key": key, "aria-disabled": working.has(key) && "true", ...attributes });
}

/** A button of the row under the scores. */
export const tool = (key, picture, label, action, attributes) =>
  steadyButton(key, [icon(picture), label], action, ".quiet", attributes);

/** Every tile of the set, a row for each high half. `look(tile)` gives attributes, and `corner` fills the gap. */
export function tilePicker(top, onpick, look, corner) {
  const key = (text) => steadyButton(text, tile(text), () => onpick(text), "", { "aria-label": text, ...look(text) });
  const aside = h("aside", { role: "none" }, corner);
  const picker = h("div.picker.felt", { role: "group", "aria-label": t("Tiles") }, setRows(top, key), aside);
  picker.style.setProperty("--columns", Math.max(7, top + 1));
  return picker;
}
