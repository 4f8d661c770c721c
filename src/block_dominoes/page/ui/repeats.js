// Actions that stay in their place and can be done twice running, such as Undo.
import { confirmDialog } from "./dialogs.js";
import { lastTap } from "./finger.js";

let inputs = 0;
let latest = null;
for (const type of ["click", "keydown"]) addEventListener(type, () => inputs++, true);

/**
 * Do what a `click` asks. If the tap before it did the same, this one may have been meant for the state which that one
 * left behind, so `question` (as for `confirmDialog`) is asked first. A key or a screen reader is taken at its
 * word.
 */
export async function onceUnlessConfirmed(name, click, question, action) {
  const isRepeat = click.detail > 0 && lastTap() && latest?.name === name && latest.inputs >= inputs - 1;
  if (isRepeat && !await confirmDialog(...question)) return;
  try {
    await action();
    latest = { name, inputs };
  } catch (error) {
    // A refusal brings a newer state too. After any other failure, the next tap is another try at the same.
    latest = error.status === 409 ? { name, inputs } : null;
    throw error;
  }
}
