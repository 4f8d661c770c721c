// The site's one page. It keeps Python's worker alive, which going to another page would end, and shows each screen
// in a frame. It has no words: screens tell the reader of its `state`.
import { location } from "../ui/host.js";
import { chosenLanguage } from "../ui/language-choice.js";
import { recall, tab } from "../ui/storage.js";
import { Backend } from "./backend.js";
import { NAME, ROOT } from "./place.js";
import { keepOffline, takeUpdate } from "./updates.js";

const { languages, screens, archives } = JSON.parse(document.getElementById("contents").textContent);
const [RETRY, LINK_PATIENCE] = [30_000, 300];
const LOCK_PATIENCE = 1500; // for the page before, after a reload

/**
 * `phase` is "fetching" (with `done` and `total` bytes, and `isStalled`), "starting" or "ready". Or it is why the site
 * cannot run: "elsewhere", "failed", "no_room", "damaged_store" or "newer_store". `isKept` is false where the browser
 * stores nothing, `isFull` true while it has no room, and `isAwaited` while something that was asked for must wait.
 */
const state = { phase: "starting", isKept: true, isFull: false, isAwaited: false, worksOffline: false };
const backend = new Backend(archives, change);
let frame, shown, hasLock, fingers, isShowDue;

function change(news) {
  const before = state.phase;
  Object.assign(state, news);
  if (state.phase !== before && !isReadying()) goOffline();
  if (shown !== screenToShow() && (shown === "waiting" || !isWorking())) show();
  else frame.contentWindow.dispatchEvent(new Event("sitechange"));
}

/** The rest of the site is fetched once the first move can be made, and again after a cut. */
function goOffline() {
  if (navigator.serviceWorker) {
    keepOffline().then(() => change({ worksOffline: true }), () => setTimeout(goOffline, RETRY));
  }
}

const isReadying = () => ["fetching", "starting"].includes(state.phase);
const isWorking = () => isReadying() || state.phase === "ready";

function screenToShow() {
  const [, name, , ...deeper] = location.pathname.split("/");
  if (!isWorking() || (name && isReadying())) return "waiting";
  return screens.includes(name) && !deeper.length ? name || "home" : "lost";
}

function language() {
  const wanted = [chosenLanguage(), ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
  return wanted.find((code) => languages.includes(code)) ?? languages[0];
}

/** Each screen gets a new frame, since loading another into the old one would add to the history. */
function show() {
  // If a frame goes from under a finger, Chromium tells no later frame of any finger: no drag, and no tap guard.
  isShowDue = fingers > 0;
  if (isShowDue) return;
  backend.hangUpAll();
  frame?.remove();
  shown = screenToShow();
  const root = document.documentElement;
  [root.lang, root.style.colorScheme] = [language(), recall("settings")?.theme ?? ""];
  document.querySelector("[rel=manifest]").href = new URL(`manifest-${root.lang}.json`, ROOT);
  frame = Object.assign(document.createElement("iframe"), { title: document.title, onload: follow, inert: true });
  frame.src = new URL(`../../${root.lang}/${shown}.html`, import.meta.url);
  document.body.append(frame);
  updateIfIdle();
}

/** With no room to note the change, the release in use stays. */
const updateIfIdle = () => takeUpdate(() => hasLock && (shown === "home" || !isWorking())).catch(() => {});

/** The tab takes the screen's title, and the keys go to the screen. */
function follow({ target: { contentDocument: screen, contentWindow } }) {
  const entitle = () => frame.title = document.title = screen.title;
  new MutationObserver(entitle).observe(screen.head, { childList: true, subtree: true });
  entitle();
  contentWindow.addEventListener("touchstart", countFingers, { capture: true, passive: true });
  frame.inert = false;
  contentWindow.focus();
}

/** The end of a touch goes to what was touched, even if that has left the screen meanwhile. */
function countFingers({ touches, target }) {
  for (const type of ["touchend", "touchcancel"]) target.addEventListener(type, countFingers);
  fingers = touches.length;
  if (isShowDue && !fingers) setTimeout(show);
}

/** Only one tab may store. The lock lasts as long as this page, unless another takes it. */
async function start() {
  const run = () => (hasLock = true, updateIfIdle(), backend.start(), new Promise(() => {}));
  const giveWay = () => (hasLock = false, backend.stop(), change({ phase: "elsewhere" }));
  if (!await navigator.storage?.getDirectory?.().catch(() => null)) return run();
  navigator.locks.request(NAME, { signal: AbortSignal.timeout(LOCK_PATIENCE) }, run).catch(giveWay);
}

async function takeOver() {
  await navigator.locks.request(NAME, { steal: true }, () => {});
  globalThis.location.reload();
}

globalThis.shell = { state, show, takeOver, converse: backend.converse, reopen: backend.reopen };
addEventListener("popstate", () => {
  if (frame.contentWindow.dealWithBack?.()) return;
  // Unless a tapped link has just led here, it was the browser's own buttons, and `ui/finger.js` has no tap to mind.
  if (Date.now() - tab.recall("tap")?.at > LINK_PATIENCE) tab.remember("tap", null);
  show();
});
show();
start();
