// One sheet on the server: its state, and the changes to it, each of which counts once.
import { api } from "../ui/transport.js";
import { toast } from "../ui/dialogs.js";
import { pause } from "./controls.js";
import { tokenOf } from "../ui/sheets.js";

const PATIENCE = [10_000, 30_000, 90_000]; // for each try at a change

const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const callsIn = ({ rows }) =>
  rows.flatMap(({ round, calls }) => calls.map((text, at) => [`${round} ${at} ${text}`, text]));

/** A round carries the version at which it was seen, and a change to it answers that one. */
const seenRound = ({ round, version }) => Object.assign(round, { version });

export class Keeper {
  #sending = Promise.resolve();
  #unanswered = null;

  /** `following` is the round that is followed tile by tile, or null. */
  constructor(id, following, token) {
    Object.assign(this, { id, following, token: token ?? tokenOf(id), path: `/sheets/${encodeURIComponent(id)}` });
    this.query = following === null ? "" : `?round=${encodeURIComponent(following)}`;
  }

  get mayWrite() {
    return this.state.role === "keep";
  }

  address = (round) => `/referee#sheet=${this.id}${round === undefined ? "" : `&round=${round}`}`;
  request = (path, options) => api(this.path + path, { token: this.token, ...options });
  fetchRound = async (index) => seenRound(await this.request(`?round=${index}`));

  /** The round as it would stand with these entries. */
  draft = ({ index }, entries) => this.request("/drafts", { body: { round: index, entries } });

  /** Set, insert or delete a round. It fails with 409 if that round has changed since it was seen. */
  edit = ({ index, version }, entries, action = "set") =>
    this.#send(`/edits${this.query}`, version, { round: index, action, entries, merge: true });

  agree = (version, terms) => this.#send("/terms", version, { ...terms, merge: true });
  undo = (version) => this.#send(`/undo${this.query}`, version);
  redo = (version) => this.#send(`/redo${this.query}`, version);

  async load() {
    try {
      this.#accept(await this.request(this.query));
    } catch (error) {
      if (error.status !== 404 || !this.query) throw error;
      await this.request("/summary"); // the sheet is there, but the round has been deleted
      location.replace(this.address());
      await new Promise(() => {});
    }
  }

  /** Load the sheet if it is newer than what is shown. This page's own change will bring its own reply. */
  async catchUp(version) {
    await this.#sending;
    if (version > this.state.version) await this.load();
  }

  #accept(state) {
    const old = this.state;
    if (state.version <= old?.version) return;
    seenRound(this.state = state);
    this.draw();
    const [before, now] = [new Map(callsIn(old ?? state)), callsIn(state)];
    if (now.length > before.size) toast(now.filter(([id]) => !before.has(id)).map(([, text]) => text).join(" "));
  }

  /** A change that got no answer may have been stored, so the same one again goes out under the same key. */
  #send(path, version, change = {}) {
    const name = JSON.stringify([path, change]);
    if (this.#unanswered?.name !== name) this.#unanswered = { name, body: { ...change, version, key: newKey() } };
    const sent = this.#post(path, this.#unanswered.body);
    this.#sending = sent.catch(() => {});
    return sent;
  }

  async #post(path, body, tries = 0) {
    try {
      const state = await this.request(path, { body, signal: AbortSignal.timeout(PATIENCE[tries]) });
      this.#unanswered = null;
      this.#accept(state);
    } catch (error) {
      const isUnanswered = [0, 502, 504].includes(error.status);
      if (isUnanswered && tries + 1 < PATIENCE.length) return await pause(400), this.#post(path, body, tries + 1);
      if (!isUnanswered) this.#unanswered = null;
      if (error.status === 409) await this.load();
      throw error;
    }
  }
}
