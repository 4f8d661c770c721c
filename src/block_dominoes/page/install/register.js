// Browsers offer service workers only on https and on localhost, and some refuse them even there.
// The worker adds nothing but the offline page and a phone's notifications, so the page does without it in silence.
const worker = `/service-worker.js?language=${document.documentElement.lang}`;
addEventListener("load", () => navigator.serviceWorker?.register(worker).catch(() => {}));
