// What this browser remembers. Where storage is refused, it remembers until the page closes.

const unsaved = new Map();

export function recall(key, otherwise = null) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`dominoes.${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** A browser may clear a site's storage when room is short, or after a week away, unless it has agreed not to. */
export const askToKeep = () => navigator.storage?.persist?.().catch(() => false);

export function remember(key, value) {
  try {
    localStorage.setItem(`dominoes.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}
