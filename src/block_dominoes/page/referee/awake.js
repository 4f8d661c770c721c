// Keeping an open sheet's screen awake.

/** Browsers allow this on HTTPS and on the server's own computer. They let go whenever the page is hidden. */
export function keepAwake() {
  let lock = null;
  async function hold() {
    if (lock || document.hidden || !navigator.wakeLock) return;
    lock = navigator.wakeLock.request("screen");
    await lock.then((held) => held.onrelease = () => lock = null, () => lock = null);
  }
  document.addEventListener("visibilitychange", hold);
  addEventListener("click", hold); // Safari wants a gesture
  hold();
}
