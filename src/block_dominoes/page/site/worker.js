// The worker: it fetches and starts Python, gives it the disk, and then passes messages to the app and back.
import { mountDisk, openDisk } from "./disk.js";
import { fetchArchives } from "./download.js";
import { startPython, unpack } from "./python.js";
import { Snapshot } from "./snapshot.js";

const FOLDER = "/data";

const tell = (news) => postMessage({ news });
const later = {}; // by need, the archives that are fetched at their first use
let host, disk, withArchives;

async function start(archives) {
  const opening = openDisk(tell);
  const files = await fetchArchives(archives.start, (progress) => tell({ phase: "fetching", ...progress }));
  tell({ phase: "starting" });
  const snapshot = new Snapshot();
  const python = await startPython(files, snapshot).catch(async (error) => {
    await snapshot.forget();
    throw error;
  });
  disk = await opening;
  if (disk === "locked") return tell({ phase: "elsewhere" });
  python.FS.mkdir(FOLDER);
  if (disk) mountDisk(python.FS, FOLDER, disk);
  else tell({ isKept: false });
  const post = (id, message, bytes) => postMessage({ id, message, body: bytes.toJs() });
  host = python.pyimport("block_dominoes.site.running.host").Host(FOLDER, post);
  withArchives = (need) =>
    later[need] ??= fetchArchives(archives[need], ({ isStalled }) => tell({ isStalled }))
      .then((files) => unpack(python.FS, files))
      .then(() => python.pyimport("importlib").invalidate_caches());
  await open();
}

async function open() {
  const trouble = await host.open();
  disk?.watchForWrites();
  tell({ phase: trouble === "store_error" ? (disk?.isFull ? "no_room" : "failed") : trouble ?? "ready" });
}

const needs = new Map();

async function take({ reopen, id, opening, message, body }) {
  if (reopen) return await host.close(), open();
  if (opening?.includes("application/octet-stream")) needs.set(id, "uploads");
  else if (/\/events\/\w+\/draw"/.test(opening)) needs.set(id, "draws");
  if (opening) return void host.converse(id, opening);
  const [pass, need] = [() => host.hear(id, message, body), needs.get(id)];
  if (needs.delete(id)) withArchives(need).then(pass);
  else pass();
}

// Messages are taken in order, each once the start and any reopening before it are done.
let latest;
onmessage = ({ data }) => latest = data.start ? start(data.start) : latest.then(() => host && take(data));
onunhandledrejection = ({ reason }) => reason.isOutdated ? tell({ phase: "outdated" }) : reportError(reason);
