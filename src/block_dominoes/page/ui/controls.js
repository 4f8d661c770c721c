// Buttons, forms and their labelled controls.
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { attempt } from "./notices.js";

/** The attributes of a button that only opens a dialog. */
export const OPENS = { "aria-haspopup": "dialog" };

/** A button whose action runs once at a time, and may be refused. `look` is its classes, such as ".primary". */
export const button = (label, action, look = "", attributes = {}) =>
  h(`button${look}`, { type: "button", onclick: attempt(action), ...attributes }, label);

export const linkButton = (label, href, look = "", attributes = {}) =>
  h(`a.button${look}`, { href, ...attributes }, label);

/** A form that runs `action` as a button does, in place of being sent. */
export function form(look, action, ...parts) {
  const [node, submit] = [h(`form${look}`, ...parts), attempt(action)];
  node.onsubmit = (event) => (event.preventDefault(), submit());
  return node;
}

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
