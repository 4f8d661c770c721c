// Fetching the archives, a piece at a time. Each piece is kept as it arrives, so a download that is cut goes on.
import { NAME, ROOT } from "./place.js";
import { filesIn } from "./streams.js";

const AT_ONCE = 3;
const RETRY_MS = 2000;

const pause = () => new Promise((resolve) => setTimeout(resolve, RETRY_MS));

/** Each archive is a list of its pieces' `[path, size, integrity]`. Gives the files of them all, by name. */
export async function fetchArchives(archives, onprogress) {
  // The service worker has the same cache, under the same keys.
  const opening = Promise.resolve().then(() => caches.open(NAME)).catch(() => null);
  const progress = { done: 0, total: archives.flat().reduce((sum, [, size]) => sum + size, 0), isStalled: false };
  const lanes = Array(AT_ONCE).fill(Promise.resolve());
  let fetched = 0;

  async function download(url, integrity) {
    for (;; await pause()) {
      onprogress(progress);
      const cache = progress.isStalled ? "reload" : "default";
      const bytes = await fetch(url, { integrity, cache }).then((reply) => reply.blob()).catch(() => null);
      progress.isStalled = !bytes;
      if (bytes) return bytes;
      onprogress(progress);
      await refuseIfOutdated(url);
    }
  }

  async function piece([path, size, integrity]) {
    const [cache, key] = [await opening, new URL(`kept/${integrity}`, ROOT)];
    let bytes = await cache?.match(key).then((kept) => kept?.blob()).catch(() => null);
    const isNew = !bytes;
    if (isNew) {
      const lane = fetched++ % AT_ONCE;
      bytes = await (lanes[lane] = lanes[lane].then(() => download(new URL(path, ROOT), integrity)));
      await cache?.put(key, new Response(bytes)).catch(() => {}); // with no room, it is fetched at each visit
    }
    progress.done += size;
    if (isNew) onprogress(progress);
    return bytes;
  }

  const unpacked = archives.map(async (pieces) => filesIn(new Blob(await Promise.all(pieces.map(piece)))));
  return new Map((await Promise.all(unpacked)).flat());
}

/** The host may have taken on another release meanwhile, which has other pieces. */
async function refuseIfOutdated(url) {
  const index = await fetch(`${ROOT}index.html?latest`, { cache: "reload" }).then((it) => it.text()).catch(() => "");
  const name = url.pathname.split("/").at(-1);
  if (index.includes('"archives"') && !index.includes(name)) throw Object.assign(new Error(), { isOutdated: true });
}
