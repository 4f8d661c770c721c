// Calling out the game's moments. A call covers no control, and the next tap or key puts it away.
import { $, h } from "./dom.js";
import { isNear, lastTap } from "./finger.js";
import { announce } from "./notices.js";
import { sound } from "./sounds.js";

const [SHOWN_FOR, COUNTING] = [3000, 1100]; // milliseconds
let timers = [];

export function hush() {
  timers.splice(0).forEach(clearTimeout);
  $(".call")?.remove();
  for (const node of document.querySelectorAll(".counted *")) node.getAnimations().forEach((it) => it.finish());
}
addEventListener("keydown", hush, true);
addEventListener("pointerdown", (event) => isNear(event, lastTap()) || hush(), true); // unless it is a double tap

/** Each of `calls` is `{ kind, call, detail }`. The sound named `ending` follows that of any block. */
export function callOut(parent, calls, ending) {
  $(".call")?.remove();
  const lines = calls.map(({ kind, call, detail }) => h(`p.${kind}`, h("b", call), detail && h("small", detail)));
  const node = parent.appendChild(h("div.call", { "aria-hidden": "true" }, lines));
  const isBlock = calls.some(({ kind }) => kind === "block");
  if (isBlock) sound("block");
  timers.forEach(clearTimeout);
  timers = [setTimeout(() => node.remove(), SHOWN_FOR), ending && setTimeout(sound, isBlock ? COUNTING : 0, ending)];
  for (const { call, detail = "" } of calls) announce(`${call} ${detail}`.trim());
}
