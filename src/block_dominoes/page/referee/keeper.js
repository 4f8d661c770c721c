// One sheet on the server: its state, and the changes to it.
import { deadlineOf } from "../ui/clock.js";
import { location } from "../ui/host.js";
import { Kept } from "../ui/kept.js";
import { sheetToken } from "../ui/secrets.js";
import * as api from "./api.js";
import { tellNews } from "./news.js";

/** A round carries the version at which it was seen, and a change to it answers that one. */
const seenRound = ({ round, version }) => Object.assign(round, { version });

export class Keeper extends Kept {
  draw = () => {};
  /** For a club night's table: which it is, and its clock. */
  night = null;

  /** `following` is the round that is followed tile by tile, or null. */
  constructor(id, following, token) {
    super();
    Object.assign(this, { id, following, token: token ?? sheetToken(id) });
  }

  get mayWrite() {
    return this.state.role === "keep";
  }

  address = (round) => `/referee#sheet=${this.id}${round === undefined ? "" : `&round=${round}`}`;
  fetchRound = async (index) => seenRound(await api.state(this, index));
  connect = () => api.live(this);

  /** Set, insert or delete a round. It fails with 409 if that round has changed since it was seen. */
  edit = ({ index, version }, change) => this.send(api.edit, version, { ...change, round: index, merge: true });

  agree = (version, terms) => this.send(api.agree, version, { ...terms, merge: true });
  undo = (version) => this.send(api.undo, version);
  redo = (version) => this.send(api.redo, version);

  async load() {
    try {
      this.accept(await api.state(this, this.following));
    } catch (error) {
      if (error.status !== 404 || this.following === null) throw error;
      await api.sheetSummary(this.id, this.token); // the sheet is there, but the round has been deleted
      location.replace(this.address());
      await new Promise(() => {});
    }
    await this.loadNight();
  }

  /** The socket also speaks when the night changes, though the sheet's version does not. */
  async catchUp(version) {
    const old = this.night;
    await super.catchUp(version);
    if (this.night === old) await this.loadNight();
  }

  async loadNight() {
    if (this.state.event && this.following === null) this.acceptNight(await api.night(this));
  }

  acceptNight(night) {
    const told = (it) => JSON.stringify({ ...it, version: 0, seconds_left: it?.seconds_left === null, deadline: 0 });
    const old = this.night;
    if (night.version < old?.version) return;
    this.night = { ...night, deadline: deadlineOf(night) };
    if (told(old) !== told(this.night) || Math.abs(old.deadline - this.night.deadline) > 2000) this.draw();
  }

  show(old, isOwn) {
    seenRound(this.state);
    this.draw();
    if (old) tellNews(old, this.state, isOwn);
  }
}
