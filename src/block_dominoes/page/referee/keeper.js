// One sheet on the server: its state, and the changes to it, each of which counts once.
import { location } from "../ui/host.js";
import { keepLive } from "../ui/live.js";
import { newKey, sheetToken } from "../ui/secrets.js";
import * as api from "./api.js";
import { pause } from "./controls.js";
import { tellNews } from "./news.js";

const PATIENCE = [10_000, 30_000, 90_000]; // for each try at a change

/** A round carries the version at which it was seen, and a change to it answers that one. */
const seenRound = ({ round, version }) => Object.assign(round, { version });

export class Keeper {
  #sending = Promise.resolve();
  #unanswered = null;
  draw = () => {};

  /** `following` is the round that is followed tile by tile, or null. */
  constructor(id, following, token) {
    Object.assign(this, { id, following, token: token ?? sheetToken(id) });
  }

  get mayWrite() {
    return this.state.role === "keep";
  }

  address = (round) => `/referee#sheet=${this.id}${round === undefined ? "" : `&round=${round}`}`;
  fetchRound = async (index) => seenRound(await api.state(this, index));

  /** Set, insert or delete a round. It fails with 409 if that round has changed since it was seen. */
  edit = ({ index, version }, change) => this.#send(api.edit, version, { ...change, round: index, merge: true });

  agree = (version, terms) => this.#send(api.agree, version, { ...terms, merge: true });
  undo = (version) => this.#send(api.undo, version);
  redo = (version) => this.#send(api.redo, version);

  async load() {
    try {
      this.#accept(await api.state(this, this.following));
    } catch (error) {
      if (error.status !== 404 || this.following === null) throw error;
      await api.sheetSummary(this.id, this.token); // the sheet is there, but the round has been deleted
      location.replace(this.address());
      await new Promise(() => {});
    }
  }

  /**
   * Load the sheet whenever it changes. `onlink` hears whether that works, and `ongone` why it never will.
   * Loading it before each new socket keeps it fresh where sockets are blocked.
   */
  keepUp({ onlink, ongone }) {
    function failed(error) {
      const isGone = [401, 404].includes(error.status);
      onlink(isGone);
      if (isGone) end(), ongone(error);
      throw error;
    }
    const reported = (loading) => loading.then(() => (onlink(true), true), failed);
    const end = keepLive({
      connect: () => api.live(this),
      isUp: () => reported(this.load()),
      onmessage: ({ version }) => reported(this.#catchUp(version)),
      onwake: () => reported(this.load()).catch(() => {}),
    });
  }

  /** Load the sheet if it is newer than what is shown. This page's own change will bring its own reply. */
  async #catchUp(version) {
    await this.#sending;
    if (version > this.state.version) await this.load();
  }

  /** While a change of this page's is unanswered, what arrives may be that. */
  #accept(state, isOwn = Boolean(this.#unanswered)) {
    const old = this.state;
    if (state.version <= old?.version) return;
    seenRound(this.state = state);
    this.draw();
    if (old) tellNews(old, state, isOwn);
  }

  /** A change that got no answer may have been stored, so the same one again goes out under the same key. */
  #send(route, version, change = {}) {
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
      this.#accept(state, true);
    } catch (error) {
      const isUnanswered = [0, 502, 504].includes(error.status);
      if (isUnanswered && tries + 1 < PATIENCE.length) return await pause(400), this.#post(route, body, tries + 1);
      if (!isUnanswered) this.#unanswered = null;
      if (error.status === 409) await this.load();
      throw error;
    }
  }
}
