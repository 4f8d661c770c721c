// A screen's view of the shell's state, which `shell.js` describes.
import { ROOT } from "./place.js";

// A screen's own file may have been opened, by "Open frame in new tab" or by a search engine.
if (!parent.shell) {
  location.replace(ROOT);
  await new Promise(() => {});
}

export const { shell } = parent;

/** Call `draw(state)` now, and at each change. */
export function onState(draw) {
  addEventListener("sitechange", () => draw(shell.state));
  draw(shell.state);
}
