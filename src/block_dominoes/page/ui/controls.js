// Labelled form controls.
import { h } from "./dom.js";
import { icon } from "./icons.js";

/** The attributes of a button that only opens a dialog. */
export const OPENS = { "aria-haspopup": "dialog" };

export const field = (label, control) => h("label.field", h("span", label), control);

/** `options` are `[value, label]` pairs. */
export const select = (attributes, options, chosen) =>
  h("select", attributes, options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)));

/** A row of radio buttons. `onpick` gets the chosen value as it was given. */
export function segments(legend, options, chosen, onpick) {
  const name = `choice-${Math.random()}`;
  const option = ([value, label]) =>
    h("label", h("input", { type: "radio", name, checked: value === chosen, onchange: () => onpick(value) }), label);
  return h("fieldset.field", h("legend", legend), h("div.segments", options.map(option)));
}

export const checkbox = (label, checked, onpick) =>
  h("label.row", h("input", { type: "checkbox", checked, onchange: (event) => onpick(event.target.checked) }), label);

export const iconButton = (name, label, onclick, attributes) =>
  h("button.quiet", { type: "button", "aria-label": label, title: label, onclick, ...attributes }, icon(name));
