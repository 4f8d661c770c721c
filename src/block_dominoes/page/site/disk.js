// The store's two files, which lie in the browser's private file system and not in Python's memory.
//
// Emscripten's `fdatasync` does nothing. So one file is flushed before the other is touched, and each truncation at
// once. That gives SQLite its order: the journal, then the database, then the journal's end, which is the commit.
import { PLAIN_NAME } from "./place.js";

const [DATABASE, JOURNAL] = ["matches.db", "matches.db-journal"];
const NAMES = [DATABASE, JOURNAL];
const [NO_ROOM, FAULT] = [51, 29]; // Emscripten's ENOSPC and EIO
const PATIENCE_MS = 8000; // for another tab to let go

/** Resolves to the disk, to "locked" if another tab keeps it, or to `null` if the browser stores nothing. */
export async function openDisk(onnews) {
  const handles = new Map();
  const deadline = performance.now() + PATIENCE_MS;
  while (handles.size < NAMES.length) {
    try {
      const root = await navigator.storage.getDirectory();
      const folder = await root.getDirectoryHandle(PLAIN_NAME, { create: true });
      const file = await folder.getFileHandle(NAMES[handles.size], { create: true });
      handles.set(file.name, await file.createSyncAccessHandle());
    } catch ({ name }) {
      if (!["NoModificationAllowedError", "InvalidStateError"].includes(name)) return null;
      if (performance.now() > deadline) return "locked";
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
  }
  return new Disk(handles, onnews);
}

class Disk {
  isFull = false;
  #unflushed = null;
  #isWatched = false;
  #change = { isWritten: false, isRefused: false }; // since the journal last ended

  constructor(handles, onnews) {
    Object.assign(this, { handles, onnews });
  }

  /** Tell of the next write, which is the first of the person's own data. */
  watchForWrites() {
    this.#isWatched = true;
  }

  write(handle, bytes, at) {
    this.#turnTo(handle);
    // Some browsers answer a lack of room with a wrong count, and some throw.
    if (handle.write(bytes, { at }) !== bytes.length) throw new DOMException("", "QuotaExceededError");
    this.#change.isWritten ||= handle === this.handles.get(DATABASE);
    if (this.#isWatched) this.#isWatched = false, this.onnews({ hasWritten: true });
  }

  truncate(handle, size) {
    this.#turnTo(handle);
    handle.truncate(size);
    this.#turnTo(null);
    if (handle !== this.handles.get(JOURNAL)) return;
    if (this.#change.isWritten && !this.#change.isRefused) this.#noteRoom(false);
    this.#change = { isWritten: false, isRefused: false };
  }

  noteRefusal() {
    this.#change.isRefused = true;
    this.#noteRoom(true);
  }

  #noteRoom(isFull) {
    if (isFull !== this.isFull) this.onnews({ isFull: this.isFull = isFull });
  }

  #turnTo(handle) {
    if (this.#unflushed !== handle) this.#unflushed?.flush();
    this.#unflushed = handle;
  }
}

/** Make the files of those names in `folder` the disk's. To the disk, a file that is not there is an empty one. */
export function mountDisk(FS, folder, disk) {
  const { node: directory } = FS.lookupPath(folder);
  const usual = directory.node_ops;

  function guarded(action) {
    try {
      return action();
    } catch ({ name }) {
      if (name === "QuotaExceededError") disk.noteRefusal();
      throw new FS.ErrnoError(name === "QuotaExceededError" ? NO_ROOM : FAULT);
    }
  }

  function attach(node, handle) {
    const { setattr } = node.node_ops;
    const part = (buffer, offset, length) => new Uint8Array(buffer.buffer, buffer.byteOffset + offset, length);
    node.usedBytes = handle.getSize();
    node.stream_ops = {
      llseek: node.stream_ops.llseek,
      read: (_, buffer, offset, length, at) => guarded(() => handle.read(part(buffer, offset, length), { at })),
      write(_, buffer, offset, length, at) {
        try {
          return guarded(() => (disk.write(handle, part(buffer, offset, length), at), length));
        } finally {
          node.usedBytes = handle.getSize();
        }
      },
    };
    node.node_ops = {
      ...node.node_ops,
      setattr(_, { size, ...others }) {
        if (size !== undefined) guarded(() => (disk.truncate(handle, size), node.usedBytes = size));
        setattr(node, others);
      },
    };
    return node;
  }

  const empty = (name) => disk.handles.has(name) && guarded(() => disk.truncate(disk.handles.get(name), 0));
  directory.node_ops = {
    ...usual,
    mknod(parent, name, ...rest) {
      const node = usual.mknod(parent, name, ...rest);
      return disk.handles.has(name) ? attach(node, disk.handles.get(name)) : node;
    },
    unlink: (parent, name) => (empty(name), usual.unlink(parent, name)),
    rename: (node, ...rest) => (empty(node.name), usual.rename(node, ...rest)),
  };
  for (const [name, handle] of disk.handles) if (handle.getSize()) FS.create(`${folder}/${name}`);
}
