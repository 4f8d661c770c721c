// Where the finger last tapped, which is where a second tap would land, and how to keep controls away from there.
// No clock is involved: the place holds until the person taps elsewhere, scrolls, moves the mouse or presses a key.
import { tab } from "./storage.js";

export const CONTROLS = "a, button, input, select, summary, label";
const NEAR = 32; // pixels between the taps of a double tap

export const timeOf = (event) => performance.timeOrigin + event.timeStamp;
export const isNear = (one, other) => Boolean(other) && Math.hypot(one.x - other.x, one.y - other.y) <= NEAR;

export const holds = (box, { x, y }, margin) =>
  box.width > 0 && box.left - margin <= x && x <= box.right + margin && box.top - margin <= y &&
  y <= box.bottom + margin;

/** A screen reader's press has no size, or on Android is that of a mouse with no pressure. */
export const isAimed = ({ isPrimary, width, pointerType, pressure }) =>
  isPrimary && width > 0 && !(pointerType === "mouse" && !pressure && navigator.userAgent.includes("Android"));

/** A double tap's first half may have been on the page before, unless the browser's own buttons led here. */
let last = performance.getEntriesByType("navigation")[0]?.type === "back_forward" ? null : tab.recall("tap");
let isDown = false;

/** `{ x, y, at }`, or null if the latest thing done was not a tap. */
export const lastTap = () => last;

const keep = (tap) => tap === last || tab.remember("tap", last = tap);

const listeners = {
  pointerdown: (event) => isDown = isAimed(event),
  pointerup: (event) => keep(isDown ? { x: event.x, y: event.y, at: timeOf(event) } : null),
  pointermove: (event) => event.pointerType === "mouse" && !isNear(event, last) && keep(null),
  pointercancel: () => keep(null),
  wheel: () => keep(null),
  keydown: () => keep(null),
};
for (const [type, listener] of Object.entries(listeners)) {
  addEventListener(type, (event) => event.isTrusted && listener(event), { capture: true, passive: true });
}

/** Call `arrange` with each of `ways` until no control in `root` is under the finger. Failing that, the first stays. */
export function keepClear(root, ways, arrange, margin = 20) {
  const controls = [...root.querySelectorAll(CONTROLS)];
  const isUnder = (control) => last && holds(control.getBoundingClientRect(), last, margin);
  if (!ways.some((way) => (arrange(way), !controls.some(isUnder)))) arrange(ways[0]);
}

/** Give a row of buttons that has just been drawn the least room above or below that takes it from under the finger. */
export function stepAside(row) {
  const paddings = Array.from({ length: 12 }, (_, step) => [`0 ${8 * step}px`, `${8 * step}px 0`]).flat();
  keepClear(row, paddings, (padding) => row.style.paddingBlock = padding, 12);
}
