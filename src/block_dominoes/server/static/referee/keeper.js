// One sheet on the server: its state, the changes to it, and taking them back.
import { api } from "../shared/api.js";
import { recall, remember } from "../shared/storage.js";
import { tokenOf } from "./listing.js";

const UNDO_DEPTH = 20;

export class Keeper {
  /** `following` is the round that is followed tile by tile, or null. */
  constructor(id, following, token) {
    Object.assign(this, { id, following, token: token ?? tokenOf(id) });
  }

  address = (round) => `/referee#sheet=${this.id}${round === undefined ? "" : `&round=${round}`}`;
  request = (path, options) => api(`/sheets/${encodeURIComponent(this.id)}${path}`, { token: this.token, ...options });
  fetchRound = async (index) => (await this.request(`?round=${index}`)).round;

  async load() {
    this.state = await this.request(this.following === null ? "" : `?round=${this.following}`);
    this.draw();
  }

  async send(path, body) {
    try {
      this.state = await this.request(path, { body: { version: this.state.version, ...body } });
    } catch (error) {
      if (error.status === 409) await this.load();
      throw error;
    }
  }

  /** The edits that take back the latest ones, unless the sheet has been changed elsewhere since. */
  get undos() {
    const { id, version, edits } = recall("sheet-undos", {});
    return id === this.id && version === this.state.version ? edits : [];
  }

  /** Set, insert or delete a round, which is given as the server last described it. */
  edit(round, entries, action = "set") {
    const undo = { set: round.is_new ? "delete" : "set", insert: "delete", delete: "insert" }[action];
    const undos = [...this.undos, { round: round.index, action: undo, entries: round.entries }];
    return this.#apply({ round: round.index, action, entries }, undos.slice(-UNDO_DEPTH));
  }

  undo = () => this.#apply(this.undos.at(-1), this.undos.slice(0, -1));

  /** Take back a round's last entry. This is an undo itself, so the next undo does not bring the entry back. */
  shorten = ({ index, entries }) => this.#apply({ round: index, entries: entries.slice(0, -1) }, this.undos);

  async #apply(edit, edits) {
    await this.send(`/edits${this.following === null ? "" : `?round=${this.following}`}`, edit);
    remember("sheet-undos", { id: this.id, version: this.state.version, edits });
    this.draw();
  }
}
