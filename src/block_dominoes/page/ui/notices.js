// Telling the user: passing messages, an action's failure, and announcements for screen readers.
import { $, h } from "./dom.js";

/** One that `isPublic` is for the whole table, and outlasts `forgetPrivateWords`. */
export function toast(text, { isPublic = false } = {}) {
  $(".toast")?.remove();
  const node = h(isPublic ? "p.toast.public" : "p.toast", { role: "alert", popover: "manual" }, text);
  document.body.append(node);
  node.showPopover();
  setTimeout(() => node.remove(), 3000 + 40 * text.length);
  return node;
}

/** Wrap an action so that it runs once at a time, and its failure is shown to the user. */
export function attempt(action) {
  let running = false;
  return async (...args) => {
    if (running) return;
    running = true;
    try {
      await action(...args);
    } catch (error) {
      if (error.status === undefined) throw error;
      toast(error.message);
    } finally {
      running = false;
    }
  };
}

/** For `catch`: deal with a refusal that has one of these statuses, and let any other failure through. */
export const onStatus = (statuses, handle) => (error) =>
  statuses.includes(error.status) ? handle?.(error) : Promise.reject(error);

const spoken = document.body.appendChild(h("div.sr-only", { role: "log", "aria-live": "polite", id: "spoken" }));

export function announce(text) {
  spoken.append(h("p", text));
  if (spoken.childElementCount > 8) spoken.firstChild.remove();
}

/** Take away what was said to the person who held the device until now. */
export function forgetPrivateWords() {
  $(".toast:not(.public)")?.remove();
  spoken.replaceChildren();
}
