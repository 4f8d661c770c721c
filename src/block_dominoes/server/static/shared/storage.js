// What this browser remembers. Where storage is refused, it remembers until the page closes.

const unsaved = new Map();

export function recall(key, otherwise = null) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`dominoes.${key}`)) ?? otherwise;
  } catch {
    return otherwise;
  }
}

export function remember(key, value) {
  try {
    localStorage.setItem(`dominoes.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}
