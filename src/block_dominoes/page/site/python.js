// Starting Pyodide from the site's files.

const MOST_MEMORY = 512 * 2 ** 20;
const EMPTY_ZIP = Uint8Array.of(80, 75, 5, 6, ...Array(18).fill(0));
const RUNTIME = /^pyodide[.-]/;
const SETTINGS = {
  PYTHONPATH: "/lib/python3.14",
  PYTHONOPTIMIZE: "2",
  PYTHONDONTWRITEBYTECODE: "1",
  PYDANTIC_DISABLE_PLUGINS: "1",
};

/** Write files to Python's memory. */
export function unpack(FS, files) {
  const folders = new Set();
  for (const [name, bytes] of files) {
    const folder = `/${name.slice(0, name.lastIndexOf("/"))}`;
    if (RUNTIME.test(name)) continue;
    if (!folders.has(folder)) folders.add(folder), FS.mkdirTree(folder);
    FS.writeFile(`/${name}`, bytes, { canOwn: true });
  }
}

/** A phone ends a page that takes too much memory, without a word. Python that is refused some can be started again. */
function limitMemory() {
  const { grow } = WebAssembly.Memory.prototype;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * 2 ** 16 > MOST_MEMORY) throw new RangeError("past the site's limit");
    return grow.call(this, pages);
  };
}

/** A start leaves some 80 MB of buffers behind. Asking for a large one, which is never touched, gets them collected. */
function collectGarbage() {
  try {
    new ArrayBuffer(2 ** 28);
  } catch {
    // A browser collects before it refuses.
  }
}

/** With a `snapshot`, the product is imported too: from the snapshot if one is kept, and otherwise to make one. */
export async function startPython(files, snapshot) {
  const urls = [];
  const urlOf = (bytes, type) => urls[urls.push(URL.createObjectURL(new Blob([bytes], { type }))) - 1];
  const script = (name) => import(urlOf(files.get(name), "text/javascript"));
  const [{ loadPyodide }, emscripten] = await Promise.all([script("pyodide.mjs"), script("pyodide.asm.mjs")]);
  const libraries = [...files.keys()].filter((name) => name.endsWith(".so")).map((name) => `/${name}`);
  const kept = await snapshot?.find();

  /** A snapshot points into the libraries, which lie at the same places only if they are loaded before Python runs. */
  function onRuntimeInitialized() {
    for (const path of libraries) this.loadDynamicLibrary(path, { global: false, nodelete: true }, {});
  }

  async function createPyodideModule(settings) {
    const module = await emscripten.default(Object.assign(settings, { onRuntimeInitialized }));
    await kept?.restore(module);
    return module;
  }

  limitMemory();
  const python = await loadPyodide({
    // Pyodide adds the name of its WebAssembly file to this, which then is only a fragment.
    indexURL: `${urlOf(files.get("pyodide.asm.wasm"), "application/wasm")}#/`,
    createPyodideModule,
    lockFileContents: new TextDecoder().decode(files.get("pyodide-lock.json")),
    stdLibURL: urlOf(EMPTY_ZIP, "application/zip"),
    fsInit: (FS) => unpack(FS, files),
    env: { ...SETTINGS },
    _loadSnapshot: kept?.header,
    _makeSnapshot: Boolean(snapshot) && !kept,
  });
  files.clear();
  for (const url of urls) URL.revokeObjectURL(url);
  if (snapshot && !kept) {
    python.runPython("from block_dominoes.site.running.host import preload; preload()");
    await snapshot.keep(python);
  }
  if (snapshot) libraries.forEach((path) => python.FS.truncate(path, 0)); // they are imported by now
  collectGarbage();
  return python;
}
