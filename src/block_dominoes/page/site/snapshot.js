// Most of a start is spent on importing. So Python's memory is kept once that is done, and later starts begin from it.
// It holds nothing of the person's, and can always be made again.
//
// Pyodide's own snapshots, which it does not yet promise, are a header and then a copy of the memory. Here it makes and
// reads the header alone, and the memory goes straight to the cache and back. Try this anew with each new Pyodide.
import { NAME } from "./place.js";
import { filler } from "./streams.js";

const CACHE = `${NAME} snapshot`;
const ROOM_TO_SPARE = 5; // times its size, so that it never takes the room that moves need
const PART = 2 ** 22;

export class Snapshot {
  #key = import.meta.url; // which names the release

  /** `{ header, restore(module) }`, if one of this release is kept. */
  async find() {
    const found = await globalThis.caches?.match(this.#key, { cacheName: CACHE }).catch(() => null);
    if (!found) return;
    const [fill, [header, size]] = [filler(found.body), JSON.parse(found.headers.get("Sizes"))];
    const restore = (module) => (module.growMemory(size), fill(module.HEAPU8.subarray(0, size)));
    return { header: await fill(new Uint8Array(header)), restore };
  }

  /** Python must not run until this is done. */
  async keep(python) {
    // A later start would close such a file's number, which by then would be the database's.
    const open = python.FS.streams.slice(3).find(Boolean);
    if (open) throw new Error(`importing has left ${open.path} open`);
    for (const name in python.loadedPackages) delete python.loadedPackages[name]; // it insists on having none
    const { _module: module, _module: { HEAP8, HEAPU8 } } = python;
    module.HEAP8 = new Int8Array();
    const header = python.makeMemorySnapshot();
    module.HEAP8 = HEAP8;
    await this.#store(header, HEAPU8).catch(() => {});
  }

  async forget() {
    await globalThis.caches?.delete(CACHE).catch(() => {});
  }

  async #store(header, memory) {
    await this.forget();
    const { quota, usage } = await navigator.storage.estimate();
    if (quota - usage < ROOM_TO_SPARE * memory.length) return;
    let at = 0;
    const body = new ReadableStream({
      start: (stream) => stream.enqueue(header),
      pull: (stream) => at < memory.length ? stream.enqueue(memory.slice(at, at += PART)) : stream.close(),
    });
    const headers = { Sizes: JSON.stringify([header.length, memory.length]) };
    await (await caches.open(CACHE)).put(this.#key, new Response(body, { headers }));
  }
}
