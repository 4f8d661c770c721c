// Keeps whole releases, so that the site opens with no network. The build puts `SITE` at the top of this file.
//
// The cache has each file under its digest, so a new release fetches only what changed, and each release's list of
// files under its name. `current` names the release that is served, and `newest` the last one that arrived whole.
// Only the shell moves `current` on, since a browser changes service workers at a moment of its own choosing.

const ROOT = new URL(".", location);
const CACHE = `dominoes ${ROOT.pathname}`;
const AT_ONCE = 6;

const keyOf = (integrity) => `kept/${integrity}`;
const read = async (key) => (await caches.match(key, { cacheName: CACHE }))?.json();

async function keep(cache, [path, integrity]) {
  if (await cache.match(keyOf(integrity))) return;
  // Some hosts add lines of their own to HTML.
  const ask = (cache) => fetch(path, { cache, integrity: path.endsWith(".html") ? "" : integrity });
  const reply = await ask("default").catch(() => ask("reload"));
  if (!reply.ok) throw new Error(`${path} is missing`);
  // A copy has no address of its own, which would be that of an earlier release.
  const headers = { "Content-Type": reply.headers.get("Content-Type") ?? "" };
  await cache.put(keyOf(integrity), new Response(await reply.arrayBuffer(), { headers }));
}

async function install() {
  const [cache, left] = [await caches.open(CACHE), Object.entries(SITE.files)];
  await Promise.all(Array.from({ length: AT_ONCE }, async () => {
    while (left.length) await keep(cache, left.pop());
  }));
  await navigator.locks.request(`${CACHE} releases`, async () => {
    const current = await read("current") ?? SITE.release;
    const names = { [SITE.release]: SITE.files, newest: SITE.release, current };
    for (const [key, value] of Object.entries(names)) await cache.put(key, Response.json(value));
    const files = Object.values({ ...await read(current), ...SITE.files });
    const used = new Set([current, ...Object.keys(names), ...files.map(keyOf)].map((key) => new URL(key, ROOT).href));
    await Promise.all((await cache.keys()).map((key) => used.has(key.url) || cache.delete(key)));
  });
  skipWaiting();
}

const lists = {};

async function answer(request, release, file) {
  release ??= await read("current");
  const integrity = (lists[release] ??= await read(release))?.[`${release}/${file}`];
  return await caches.match(keyOf(integrity), { cacheName: CACHE }) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// All else goes to the network, such as another copy of the site in a folder within this one.
addEventListener("fetch", (event) => {
  const { request, request: { mode, url } } = event;
  const path = url.split(/[?#]/)[0].replace(ROOT.href, "");
  const [, release, file] = path.match(/^(release-\w+)\/(.*)/) ?? [];
  if (release) event.respondWith(answer(request, release, file));
  else if (/^manifest-[\w-]+\.json$/.test(path)) event.respondWith(answer(request, null, path));
  else if (mode === "navigate" && ["", "index.html"].includes(path)) {
    event.respondWith(answer(request, null, "index.html"));
  }
});
