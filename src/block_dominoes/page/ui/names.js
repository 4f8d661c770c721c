// People's names: asking for one, and showing one where room is short.
import { h } from "./dom.js";
import { recall } from "./storage.js";
import { andBefore, partners, shownName } from "./words.js";

const isVisible = (name) => /[^\s\p{Default_Ignorable_Code_Point}\p{Cf}\p{Mn}\p{Me}\u2800]/u.test(name);

/** The name that this browser's user last gave, or "". */
export const ownName = () => isVisible(recall("name", "")) ? recall("name") : "";

export const nameInput = (attributes) => h("input", { maxlength: 40, ...attributes });

/** The name in a field. One that cannot be seen is cleared, so that a required field asks again. */
export const nameIn = (input) => input.value = isVisible(input.value) ? input.value.trim() : "";

/** The names of a side, each cut in the middle if need be, so that "Counter 1" and "Counter 2" stay apart. */
export function shortNames(...names) {
  const parts = (name, index) => {
    const [, start, end = ""] = shownName(name).match(/^(.+?)( \S{1,2})?$/su);
    const rest = end + (index < names.length - 1 ? andBefore(shownName(names[index + 1])) : "");
    return h("bdi", h("bdi", start), rest);
  };
  return h("span.names", { title: partners(names.map(shownName)) }, names.map(parts));
}
