// Shows a page that retries when the server cannot be reached. It stores nothing, so nothing can go stale, and no
// reply or secret is ever kept. That is why the page is written out here, with all that it needs.

const PATIENCE_MS = 20_000;
const PROXY_FAILURES = [502, 503, 504];

// The server puts `words` at the top of this file.
const t = (message) => words.messages[message] ?? message;
const SAYS = {
  title: t("No connection"),
  heading: t("The server cannot be reached"),
  advice: t(
    "Check your connection, and that Block Dominoes is running on the computer that hosts it. Your matches are kept there.",
  ),
  button: t("Try now"),
  waiting: t("This page keeps trying, and carries on by itself."),
  trying: t("Trying…"),
  failed: t("There is still no answer. This page keeps trying."),
};
const escaped = (text) => text.replace(/[&<]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const OFFLINE_PAGE = `<!DOCTYPE html>
<html lang="${words.language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(SAYS.title)} · Block Dominoes</title>
<link rel="icon" href="data:,">
<style>
  html { color-scheme: light dark }
  body {
    display: grid; place-items: center; min-height: 100dvh; margin: 0;
    background: light-dark(#f3eee3, #131614); color: light-dark(#23201b, #ece8dd);
    font: 1rem/1.45 system-ui, "Noto Sans", sans-serif; text-align: center;
  }
  main { max-width: 24rem; padding: 1.5rem }
  h1 { font: 600 1.6rem/1.2 "Iowan Old Style", "Palatino Linotype", Georgia, "Noto Serif", serif; text-wrap: balance }
  button {
    min-height: 44px; padding: 0.4rem 1.5rem; border: 0; border-radius: 10px; font: inherit; font-weight: 600;
    background: light-dark(#1b6549, #7fd3ab); color: light-dark(#fff, #0c2219); cursor: pointer;
  }
  #status { min-height: 3em; color: light-dark(#635c4f, #aab0a6); font-size: 0.875rem }
</style>
<main>
  <svg width="96" height="96" viewBox="0 0 32 32" aria-hidden="true">
    <rect width="32" height="32" rx="8" fill="#1b6549"/>
    <g transform="rotate(24 16 16)">
      <rect x="9.5" y="3.5" width="13" height="25" rx="3" fill="#fbf6e9"/><path d="M11 16h10" stroke="#23201b"/>
    </g>
  </svg>
  <h1>${escaped(SAYS.heading)}</h1>
  <p>${escaped(SAYS.advice)}</p>
  <button>${escaped(SAYS.button)}</button>
  <p id="status" role="status">${escaped(SAYS.waiting)}</p>
</main>
<script>(${keepTrying})(${JSON.stringify(PROXY_FAILURES)}, ${JSON.stringify(SAYS)})</script>`;

/** This runs in the offline page, and so can use nothing else from this file. */
function keepTrying(proxyFailures, says) {
  const status = document.querySelector("#status");
  async function attempt() {
    const options = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(10_000) };
    const reply = await fetch(location.pathname, options).catch(() => null);
    const isBack = reply && !proxyFailures.includes(reply.status);
    if (isBack) location.reload();
    return isBack;
  }
  const again = () => setTimeout(async () => (document.hidden || !await attempt()) && again(), 3000);
  document.querySelector("button").onclick = async () => {
    status.textContent = says.trying;
    if (!await attempt()) status.textContent = says.failed;
  };
  addEventListener("online", attempt);
  again();
  try {
    document.documentElement.style.colorScheme = JSON.parse(localStorage.getItem("dominoes.settings")).theme ?? "";
  } catch { /* the theme stays automatic */ }
}

async function pageOrOffline(request) {
  const tooSlow = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const reply = await Promise.race([fetch(request).catch(() => null), tooSlow]);
  if (reply && !PROXY_FAILURES.includes(reply.status)) return reply;
  const headers = { "Content-Type": "text/html; charset=utf-8", "Cache-Control": "no-store" };
  return new Response(OFFLINE_PAGE, { status: 503, headers });
}

addEventListener("install", (event) => {
  self.skipWaiting();
  // Where the browser can, it sends everything but a page straight to the network, without waking this worker.
  const direct = ["cors", "no-cors", "same-origin"].map((requestMode) => ({
    condition: { requestMode },
    source: "network",
  }));
  event.waitUntil(event.addRoutes?.(direct).catch(() => {}));
});

addEventListener("fetch", (event) => {
  const { mode, method, url } = event.request;
  const isPage = mode === "navigate" && method === "GET" && !new URL(url).pathname.startsWith("/api/");
  if (isPage) event.respondWith(pageOrOffline(event.request));
});

// A tap on word of somebody's turn brings their table to the front.
async function showTable(path) {
  const tabs = await clients.matchAll({ type: "window", includeUncontrolled: true });
  await (tabs.find(({ url }) => new URL(url).pathname === path)?.focus() ?? clients.openWindow(path));
}

addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(showTable(event.notification.data));
});
