// The shell's dealings with the service worker. Plain HTTP has none, and a private window may refuse one.
import { NAME, ROOT } from "./place.js";

/** Resolves once the site opens with no network. It also starts to fetch any newer release. */
export async function keepOffline() {
  const found = await navigator.serviceWorker.register(new URL("service-worker.js", ROOT), { updateViaCache: "none" });
  const look = () => document.hidden || found.update().catch(() => {});
  // An installed app may stay open for weeks, and a browser looks for a release only when a page loads.
  document.onvisibilitychange = look;
  if (found.active) return void look();
  const worker = found.installing ?? found.waiting;
  await new Promise((resolve, reject) => {
    worker.onstatechange = () => ({ activated: resolve, redundant: reject })[worker.state]?.();
  });
}

/** Go over to a newer release, if one is here whole and nothing is under way. */
export async function takeUpdate(isGoodMoment) {
  if (!navigator.serviceWorker?.controller) return;
  await navigator.locks.request(`${NAME} releases`, async () => {
    const cache = await caches.open(NAME);
    const read = async (key) => (await cache.match(new URL(key, ROOT)))?.json();
    const [current, newest] = [await read("current"), await read("newest")];
    if (current === newest || !isGoodMoment()) return;
    await cache.put(new URL("current", ROOT), Response.json(newest));
    location.reload();
  });
}
