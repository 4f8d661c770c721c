// Back closes an open dialog, or presses a button with `data-back` that closes a panel, and does not leave the page.
//
// A dialog adds a spare entry to the history, and marks the one beneath it. Closing the dialog in any other way leaves
// the spare where it is, since going back from it would race with whatever the page does next. So a Back that comes to
// a marked entry with no dialog to close goes on, and is never wasted.
import { history, location, onBack } from "./host.js";

const here = () => location.pathname + location.search + location.hash;
let spare = null; // the address of the one that the page is on, if it is

/** Whether this entry was marked. */
function unmark() {
  const { beneath } = history.state ?? {};
  if (beneath) history.replaceState(beneath.state, "");
  return Boolean(beneath);
}

export function closeOnBack() {
  if (spare === here()) return;
  const { state } = history;
  history.replaceState({ beneath: { state } }, "");
  history.pushState(state, "", spare = here());
}

unmark();
onBack(() => {
  spare = null;
  if (!unmark()) return false;
  const open = [...document.querySelectorAll("[data-back], dialog[open]")], top = open.pop();
  if (!top) history.back();
  else if (top.open) top.close();
  else top.click();
  if (open.length) closeOnBack();
  return true;
});
