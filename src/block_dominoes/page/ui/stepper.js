import { iconButton } from "./controls.js";
import { $, h } from "./dom.js";
import { t } from "./language.js";

/** Buttons, a slider and the arrow keys, for walking through steps 0 to `last`. */
export function stepper(onstep) {
  const slider = h("input.grow", { type: "range", "aria-label": t("Move"), max: 0, oninput: () => go(at()) });
  const at = () => slider.valueAsNumber;
  function go(step, last = slider.max) {
    slider.max = last;
    slider.value = step;
    onstep(at());
  }
  const element = h(
    "div.row",
    iconButton("first", t("First move"), () => go(0)),
    iconButton("back", t("Previous move"), () => go(at() - 1)),
    slider,
    iconButton("next", t("Next move"), () => go(at() + 1)),
    iconButton("last", t("Last move"), () => go(slider.max)),
  );
  addEventListener("keydown", (event) => {
    const { key, target, altKey } = event;
    const by = { ArrowLeft: -1, ArrowRight: 1 }[key];
    if (!by || altKey || !element.offsetParent || target.matches("input") || $("dialog")) return;
    // A list of rounds keeps the focus after a pick, and would take these keys as well as up and down.
    if (target.matches("select")) slider.focus({ preventScroll: true });
    event.preventDefault();
    go(at() + by);
  });
  return { element, go };
}
