// The shell's end of the worker. A conversation with the app is a request or a socket, in ASGI's own messages.
import { askToKeep } from "../ui/storage.js";

const ENDINGS = ["http.response.body", "websocket.close"];

export class Backend {
  #worker;
  #open = new Map();
  #unsent = [];
  #count = 0;
  #isReady = false;

  /** `onnews` hears each change to the shell's state. */
  constructor(archives, onnews) {
    Object.assign(this, { archives, onnews });
  }

  start() {
    const worker = this.#worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) => data.news ? this.#hear(data.news) : this.#pass(data);
    // Python that has run is started again. One that could not start would only fail again.
    worker.onerror = () => {
      const hadRun = this.#isReady;
      this.stop();
      if (hadRun) this.start();
      this.onnews({ phase: hadRun ? "starting" : "failed" });
    };
    worker.postMessage({ start: this.archives });
    for (const message of this.#unsent.splice(0)) worker.postMessage(message);
  }

  stop() {
    this.#worker?.terminate();
    [this.#worker, this.#isReady, this.#unsent] = [null, false, []];
    for (const id of [...this.#open.keys()]) this.#pass({ id, message: '{"type": "websocket.close", "code": 1006}' });
  }

  /** `hear(message, body)` gets the app's messages. The result sends one. */
  converse = (opening, hear) => {
    const id = ++this.#count;
    this.#open.set(id, { hear, type: opening.type });
    this.#post({ id, opening: JSON.stringify(opening) });
    if (!this.#isReady && opening.method === "POST") this.onnews({ isAwaited: true });
    return (message, body) => {
      this.#post({ id, message: JSON.stringify(message), body });
      if (message.type.endsWith(".disconnect")) this.#open.delete(id);
    };
  };

  /** For a screen that is leaving. */
  hangUpAll() {
    for (const [id, { type }] of this.#open) {
      this.#post({ id, message: JSON.stringify({ type: `${type}.disconnect` }) });
    }
    this.#open.clear();
  }

  /** Open the store again, which has been replaced. */
  reopen = () => this.#post({ reopen: true });

  #post(message) {
    if (this.#worker) this.#worker.postMessage(message);
    else this.#unsent.push(message);
  }

  #pass({ id, message: text, body }) {
    const [message, { hear } = {}] = [JSON.parse(text), this.#open.get(id)];
    if (ENDINGS.includes(message.type)) this.#open.delete(id);
    hear?.(message, body);
  }

  #hear(news) {
    if (news.phase) this.#isReady = news.phase === "ready";
    if (news.hasWritten) askToKeep();
    if (news.phase === "outdated") globalThis.location.reload();
    else this.onnews(this.#isReady ? { ...news, isAwaited: false } : news);
  }
}
