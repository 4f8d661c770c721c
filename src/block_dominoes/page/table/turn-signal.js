// Telling somebody who is in another tab or app that it is their turn.
import { checkbox } from "../ui/controls.js";
import { HAS_SERVER, location } from "../ui/host.js";
import { t } from "../ui/language.js";
import { toast } from "../ui/notices.js";
import { setter, settings } from "../ui/settings.js";

const TAG = "turn";
const isWanted = () => settings.notify && globalThis.Notification?.permission === "granted";
let shown;

/** Phones show a notification only through the service worker. It names no tile, as a locked screen shows it. */
async function notify(isDue) {
  const worker = await navigator.serviceWorker?.getRegistration();
  for (const old of await worker?.getNotifications?.({ tag: TAG }) ?? [shown]) old?.close();
  if (!isDue) return;
  const content = [t("Your turn"), { body: "Block Dominoes", tag: TAG, data: location.pathname }];
  if (worker?.active) return await worker.showNotification(...content);
  shown = Object.assign(new Notification(...content), { onclick: () => focus() });
}

export function signalTurn(isAwaited) {
  const isDue = isAwaited && document.hidden;
  document.title = isDue ? `● ${t("Your turn")} · Block Dominoes` : "Block Dominoes";
  if (isWanted()) notify(isDue).catch(() => {});
}

/** Browsers have notifications only over HTTPS, and on the server's own computer. */
export function notifyChoice() {
  if (!HAS_SERVER || !isSecureContext || !globalThis.Notification) return null;
  const box = checkbox(t("Notify me when it is my turn"), isWanted(), async (wanted) => {
    setter("notify")(wanted && await Notification.requestPermission() === "granted");
    box.control.checked = settings.notify;
    if (wanted && !settings.notify) toast(t("This browser does not allow notifications from here."));
  });
  return box;
}
