// A tap never lands on something that was not there when the finger set out. Importing this guards the page.
//
// Three kinds of tap are dropped: the second of a double tap, if the first changed what is under the finger; one on a
// control that has only just appeared unasked; and one whose control was replaced between the press and the release.
// Keys are never dropped, and nor are quick taps on controls that stay where they are.
import { settings } from "./settings.js";

const CONTROLS = "a, button, input, select, summary, label, dialog";
const NEAR = 48; // pixels between the taps of a double tap
const DOUBLE_TAP = 350; // milliseconds, as are the rest
const BURST = 250;
const REACTION = 250;
const ASKED_FOR = 1000;
const LAST_TAP = "dominoes.tap";

const timeOf = (event) => performance.timeOrigin + event.timeStamp;
const controlsIn = (node) => [node, ...node.querySelectorAll?.(CONTROLS) ?? []].filter((it) => it.matches?.(CONTROLS));
const nameOf = (control) => `${control.tagName} ${control.name ?? ""} ${control.ariaLabel ?? control.textContent}`;
const holds = (box, { x, y }) => box.left - 8 <= x && x <= box.right + 8 && box.top - 8 <= y && y <= box.bottom + 8;

/** The controls that can be tapped now, and where they are. */
function survey() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  return controlsIn(top).map((control) => ({ control, name: nameOf(control), box: control.getBoundingClientRect() }));
}

/** A double tap's first half may have been on the page before. */
function inherited() {
  try {
    return { ...JSON.parse(sessionStorage[LAST_TAP]), seen: [] };
  } catch {
    return null;
  }
}

let last = inherited(); // the latest tap that counted: its place, its time, and the controls that it had seen
let pressedAt = -Infinity;
let inputAt = Infinity;
let isDropping = false;
const appearedAt = new WeakMap();

function isSecondHalf(event, control) {
  const now = timeOf(event);
  if (!last || Math.hypot(event.x - last.x, event.y - last.y) > NEAR) return false;
  if (now - last.at > DOUBLE_TAP && !(isDropping && now - pressedAt < BURST)) return false;
  return !last.seen.some(({ name, box }) => name === nameOf(control) && holds(box, event));
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function onpress(event) {
  if (!event.isPrimary) return;
  const control = event.target.closest(CONTROLS);
  const isTooNew = event.timeStamp - appearedAt.get(control) < REACTION;
  isDropping = settings.guard && control !== null && (isTooNew || isSecondHalf(event, control));
  pressedAt = timeOf(event);
  if (isDropping) return event.stopImmediatePropagation();
  inputAt = performance.now();
  last = { x: event.x, y: event.y, at: pressedAt, seen: survey(), isDown: true };
}

function onrelease(event) {
  if (isDropping) return event.stopImmediatePropagation();
  if (!event.isPrimary || !last) return;
  inputAt = performance.now();
  Object.assign(last, { x: event.x, y: event.y, at: timeOf(event) });
  try {
    sessionStorage[LAST_TAP] = JSON.stringify({ x: last.x, y: last.y, at: last.at });
  } catch { /* Where storage is refused, the guard lasts for this page alone. */ }
}

function onclick(event) {
  // A click that no pointer made, as from a key or a screen reader, has no count of presses or no press before it.
  if (!event.detail || timeOf(event) - pressedAt > ASKED_FOR) return;
  if (isDropping) return drop(event);
  const control = event.target.closest(CONTROLS);
  if (!settings.guard || !control || !last?.isDown) return;
  last.isDown = false;
  if (!last.seen.some((seen) => seen.control === control || seen.name === nameOf(control))) drop(event);
}

/** A control that is drawn again under the same name is as old as it was. */
function noteArrivals(records) {
  const now = performance.now();
  const controls = (list) => records.flatMap((record) => [...record[list]]).flatMap(controlsIn);
  const gone = new Map(controls("removedNodes").map((control) => [nameOf(control), appearedAt.get(control)]));
  const arrival = now - inputAt > ASKED_FOR ? now : undefined;
  for (const control of controls("addedNodes")) {
    appearedAt.set(control, gone.has(nameOf(control)) ? gone.get(nameOf(control)) : arrival);
  }
}

const listeners = {
  pointerdown: onpress,
  pointerup: onrelease,
  mousedown: (event) => isDropping && timeOf(event) - pressedAt < ASKED_FOR && drop(event),
  click: onclick,
  keydown: () => inputAt = performance.now(),
};
for (const [type, listener] of Object.entries(listeners)) {
  addEventListener(type, (event) => event.isTrusted && listener(event), true);
}
new MutationObserver(noteArrivals).observe(document.body, { childList: true, subtree: true });
