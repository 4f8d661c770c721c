// Building elements. Children that are strings always become text, never markup.
import { hrefOf } from "./host.js";

function build(node, classes, parts) {
  if (classes.length) node.setAttribute("class", classes.join(" "));
  const attributes = parts[0]?.constructor === Object ? parts.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (!isShown(value)) continue;
    // As a property, a handler that happened to return `false` would cancel its event.
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name === "href" && value.startsWith("/")) node.setAttribute(name, hrefOf(value));
    else node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, parts);
}

const isShown = (value) => value !== false && value !== null && value !== undefined;

/** `h("a.button.quiet", { href, onclick }, "text", [more])`. The attributes are optional. */
export function h(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElement(tag), classes, parts);
}

/** As `h`, for SVG. */
export function svg(selector, ...parts) {
  const [tag, ...classes] = selector.split(".");
  return build(document.createElementNS("http://www.w3.org/2000/svg", tag), classes, parts);
}

/** Replace a node's children. Lists are flattened; `false`, `null` and `undefined` are left out. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(isShown));
  return node;
}

/** As `fill`, but the focus stays on the control with the same name. */
export function refill(node, ...children) {
  const nameOf = (control) => control.tagName + (control.ariaLabel ?? control.textContent);
  const focused = node.contains(document.activeElement) && nameOf(document.activeElement);
  fill(node, children);
  if (focused) [...node.querySelectorAll("a, button, input, select")].find((it) => nameOf(it) === focused)?.focus();
}

export const $ = (selector, root = document) => root.querySelector(selector);

export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function animate(node, frames, duration, options) {
  if (!isCalm()) node.animate(frames, { duration, easing: "cubic-bezier(.2, .7, .2, 1)", ...options });
}

export function download(name, text, type = "application/json") {
  const href = URL.createObjectURL(new Blob([text], { type }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
