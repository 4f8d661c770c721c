// A tap never lands on something that was not there when the finger set out. Importing this guards the page.
//
// Each screen keeps what does harm from under the finger by its own layout. This is for what no layout can know: what
// lay beneath a dialog, what the page before had at that place, and what other people do meanwhile. A control that has
// come under the finger since its last tap, or has changed its state there, waits to be tapped again. A control whose
// meaning changes while its label does not gives that state as its `name`. Keys and screen readers are never held up.
import { CONTROLS, holds, isAimed, isNear, lastTap, timeOf } from "./finger.js";
import { t } from "./language.js";
import { toast } from "./notices.js";
import { settings } from "./settings.js";

const TARGETS = `${CONTROLS}, dialog`;
// These only show something, or choose what was chosen already.
const HARMLESS = "summary, select, dialog, [aria-haspopup], [data-harmless], [type=radio]:checked";
const STUTTER = 350; // milliseconds, as are the rest
const REACTION = 250;
const ASKED_FOR = 1000;

const controlsIn = (node) => [node, ...node.querySelectorAll?.(TARGETS) ?? []].filter((it) => it.matches?.(TARGETS));
const labelOf = (control) => `${control.tagName} ${control.ariaLabel ?? control.textContent}`;
const stateOf = (control) => [control.name, control.ariaPressed, (control.control ?? control).checked].join();

/** The controls that can be tapped now, and where they are. */
function survey() {
  const top = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  return controlsIn(top).filter((control) => !control.disabled).map((control) => ({
    control,
    label: labelOf(control),
    state: stateOf(control),
    box: control.getBoundingClientRect(),
  }));
}

let seen = []; // the survey at the latest press, unless that was dropped
let press = null; // the one under way, with the tap and the survey `before` it
let wasStopped = false;
let inputAt = Infinity;
let release = () => {};
const appearedAt = new WeakMap();

const sightings = (survey, control) => survey.filter((it) => it.control === control || it.label === labelOf(control));

/** Whether a control was there, and as it is now, at the tap before this press. */
function wasThere(control) {
  const now = control.getBoundingClientRect();
  const isInPlace = (box) => holds(box, press.event, 8) || Math.hypot(box.x - now.x, box.y - now.y) < 8;
  return sightings(press.before.seen, control).some(({ state, box }) => state === stateOf(control) && isInPlace(box));
}

/** "count", "hold" or "drop". A browser may give a tap to a control near the press, so this goes by the later `event`. */
function fateOf(event) {
  const control = event.target.closest(TARGETS);
  // A click that no pointer made, as from a key or a screen reader, has no count of presses or no press before it.
  const isTap = press && event.detail > 0 && (press.isDown || timeOf(event) - lastTap()?.at < ASKED_FOR);
  if (!settings.guard || !control || !isTap) return "count";
  const isTooNew = press.event.timeStamp - appearedAt.get(control) < REACTION;
  const isReplaced = !sightings(seen, control).length; // between the press and the release
  if (isTooNew || isReplaced) return "drop";
  if (!isNear(press.event, press.before.tap)) return "count";
  const isNew = !wasThere(control);
  // A stutter is no answer to anything, so it neither opens something nor counts as tapping again.
  if (timeOf(press.event) - press.before.tap.at < STUTTER && (isNew || wasStopped)) return "drop";
  return isNew && !control.matches(HARMLESS) ? "hold" : "count";
}

function onpress(event) {
  press = isAimed(event) ? { event, isDown: true, before: { tap: lastTap(), seen } } : null;
  seen = survey();
  inputAt = performance.now();
}

function stop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function hold(control) {
  const hint = toast(t("Tap again if you meant that."));
  const marked = control.closest("label") ?? control;
  marked.dataset.held = "";
  release = () => (hint.remove(), delete marked.dataset.held);
}

function onclick(event) {
  // A checkbox has its new state by now, so the fate that was found at `mousedown` stands.
  const fate = press?.target === event.target && event.detail ? press.fate : fateOf(event);
  if (fate === "drop") seen = press.before.seen;
  else release();
  if (fate === "hold") hold(event.target.closest(TARGETS));
  [press, wasStopped, inputAt] = [null, fate !== "count", performance.now()];
  if (wasStopped) stop(event);
}

function onmousedown(event) {
  if (!press) return;
  Object.assign(press, { target: event.target, fate: fateOf(event) });
  if (press.fate !== "count") stop(event);
}

/** A control that is drawn again under the same label is as old as it was. */
function noteArrivals(records) {
  const now = performance.now();
  const controls = (list) => records.flatMap((record) => [...record[list]]).flatMap(controlsIn);
  const gone = new Map(controls("removedNodes").map((control) => [labelOf(control), appearedAt.get(control)]));
  const arrival = now - inputAt > ASKED_FOR ? now : undefined;
  for (const control of controls("addedNodes")) {
    appearedAt.set(control, gone.has(labelOf(control)) ? gone.get(labelOf(control)) : arrival);
  }
}

const listeners = {
  pointerdown: onpress,
  pointercancel: () => press = null,
  pointerup: () => press && (press.isDown = false),
  mousedown: onmousedown,
  click: onclick,
  keydown: () => (inputAt = performance.now(), release()),
};
for (const [type, listener] of Object.entries(listeners)) {
  addEventListener(type, (event) => event.isTrusted && listener(event), true);
}
new MutationObserver(noteArrivals).observe(document.body, { childList: true, subtree: true });
