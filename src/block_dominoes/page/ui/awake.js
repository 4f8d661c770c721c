// Keeping the screen awake. Browsers allow this on HTTPS and on the server's own computer.
let [isWanted, lock] = [false, null];

export function keepAwake(wanted = true) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  if (wanted) hold();
  else lock?.then((held) => held?.release());
}

function hold() {
  if (!isWanted || lock || document.hidden || !navigator.wakeLock) return;
  const onrelease = () => lock = null;
  lock = navigator.wakeLock.request("screen").then((held) => Object.assign(held, { onrelease }), () => lock = null);
}

document.addEventListener("visibilitychange", hold); // a browser lets go whenever the page is hidden
addEventListener("click", hold); // Safari wants a gesture
