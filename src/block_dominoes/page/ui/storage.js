// What this browser remembers. Where storage is refused, it remembers until the page closes.
import { PREFIX } from "./host.js";

function keptIn(area) {
  const unsaved = new Map();
  function recall(key, otherwise = null) {
    try {
      return unsaved.get(key) ?? JSON.parse(globalThis[area].getItem(PREFIX + key)) ?? otherwise;
    } catch {
      return otherwise;
    }
  }
  function remember(key, value) {
    try {
      globalThis[area].setItem(PREFIX + key, JSON.stringify(value));
      unsaved.delete(key);
    } catch {
      unsaved.set(key, value);
    }
  }
  return { recall, remember };
}

export const { recall, remember } = keptIn("localStorage");
/** The same two, for what lasts only as long as the tab. */
export const tab = keptIn("sessionStorage");

/** A browser may clear a site's storage when room is short, or after a week away, unless it has agreed not to. */
export const askToKeep = () => navigator.storage?.persist?.().catch(() => false);
