// Something on the server that several phones share, a sheet or a club night: its state, and changes that count once.
import { h } from "./dom.js";
import { t } from "./language.js";
import { keepLive } from "./live.js";
import { newKey } from "./secrets.js";

const PATIENCE = [10_000, 30_000, 90_000]; // for each try at a change

export const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

/** A subclass has `connect()` for its socket, `load()`, which passes a state to `accept`, and `show(old, isOwn)`. */
export class Kept {
  #sending = Promise.resolve();
  #unanswered = null;

  /**
   * Load the state whenever it changes, with a note after `node` while that fails. `ongone` hears why it never will.
   * Loading it before each new socket keeps it fresh where sockets are blocked.
   */
  keepUp(node, ongone) {
    const trouble = h("p.note.trouble", { role: "status", hidden: true }, t("Connection lost. Reconnecting…"));
    node.after(trouble);
    function failed(error) {
      trouble.hidden = [401, 404].includes(error.status);
      if (trouble.hidden) end(), ongone(error);
      throw error;
    }
    const reported = (loading) => loading.then(() => trouble.hidden = true, failed);
    const end = keepLive({
      connect: () => this.connect(),
      isUp: () => reported(this.load()),
      onmessage: ({ version }) => reported(this.catchUp(version)),
      onwake: () => reported(this.load()).catch(() => {}),
    });
  }

  /** Load the state if it is newer than what is shown. This page's own change will bring its own reply. */
  async catchUp(version) {
    await this.#sending;
    if (version > this.state.version) await this.load();
  }

  /** While a change of this page's is unanswered, what arrives may be that. */
  accept(state, isOwn = Boolean(this.#unanswered)) {
    const old = this.state;
    if (state.version <= old?.version) return;
    this.state = state;
    this.show(old, isOwn);
  }

  /** A change that got no answer may have been stored, so the same one again goes out under the same key. */
  send(route, version, change = {}) {
    const name = JSON.stringify([route.name, change]);
    if (this.#unanswered?.name !== name) this.#unanswered = { name, body: { ...change, version, key: newKey() } };
    const sent = this.#post(route, this.#unanswered.body);
    this.#sending = sent.catch(() => {});
    return sent;
  }

  async #post(route, body, tries = 0) {
    try {
      const state = await route(this, body, AbortSignal.timeout(PATIENCE[tries]));
      this.#unanswered = null;
      this.accept(state, true);
    } catch (error) {
      const isUnanswered = [0, 502, 504].includes(error.status);
      if (isUnanswered && tries + 1 < PATIENCE.length) return await pause(400), this.#post(route, body, tries + 1);
      if (!isUnanswered) this.#unanswered = null;
      if (error.status === 409) await this.load();
      throw error;
    }
  }
}
