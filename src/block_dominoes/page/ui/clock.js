// A club sitting's clock. The server says how long is left, so a phone whose own time is wrong shows it rightly.
import { h } from "./dom.js";
import { t } from "./language.js";

/** By this device's time, for a reply that has just come. It is 0 once the time is up, and null with no clock. */
export const deadlineOf = ({ seconds_left }) => seconds_left && Date.now() + 1000 * seconds_left;

export const isUp = (deadline) => deadline !== null && deadline <= Date.now();

/** It runs for as long as it is on the page. `onup` hears the time run out. */
export function clock(deadline, onup) {
  const element = h("b.clock", { role: "timer" });
  function show() {
    const left = Math.ceil((deadline - Date.now()) / 1000);
    const figures = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
    element.textContent = left > 0 ? figures : t("Time is up");
    const tick = () => element.isConnected && (show(), isUp(deadline) && onup?.());
    if (left > 0) setTimeout(tick, (deadline - Date.now()) % 1000 + 20);
  }
  show();
  return element;
}
