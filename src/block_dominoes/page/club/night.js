// One club night on the server: its state, and the earlier sitting that is being looked at, if any.
import { deadlineOf } from "../ui/clock.js";
import { Kept, pause } from "../ui/kept.js";
import { locale, t, tn } from "../ui/language.js";
import * as api from "./api.js";

const PAUSE_AN_ENTRANT = 10; // milliseconds between two loads, so that a full hall does not swamp its server

export const titleOf = ({ title }) => title || t("Club night");
export const entrantCount = (count) => tn("{count} entrant", "{count} entrants", count);
export const dayOf = ({ made }) => new Date(1000 * made).toLocaleDateString(locale, { dateStyle: "medium" });
export const inOrder = (names) => names.toSorted(new Intl.Collator(locale, { numeric: true }).compare);

export class Night extends Kept {
  #catchingUp = Promise.resolve();
  #wanted = null;
  draw = () => {};
  earlier = null;

  constructor(id, token) {
    super();
    Object.assign(this, { id, token, address: `/club#event=${id}` });
  }

  get isOrganiser() {
    return this.state.role === "organiser";
  }

  get hasSittings() {
    return this.state.format !== "stay_on";
  }

  connect = () => api.live(this);
  load = async () => this.accept(await api.state(this));

  /** Send a change that answers the state on show, or the `version` that a form was filled in from. */
  change = (route, body, version = this.state.version) => this.send(route, version, body);

  catchUp(version) {
    const caughtUp = this.#catchingUp.then(() =>
      version > this.state.version && super.catchUp(version).then(() => true)
    );
    const rest = (hasLoaded) => hasLoaded && !this.isOrganiser && pause(PAUSE_AN_ENTRANT * this.state.present.length);
    this.#catchingUp = caughtUp.then(rest, () => {});
    return caughtUp;
  }

  /** With null, go back to the tables in play. */
  async lookAt(sitting) {
    this.#wanted = sitting;
    const found = sitting === null ? null : await api.state(this, sitting);
    if (this.#wanted !== sitting) return;
    this.earlier = found;
    this.draw();
  }

  show(old) {
    this.deadline = deadlineOf(this.state);
    if (old?.sittings !== this.state.sittings) this.earlier = this.#wanted = null;
    if (this.#wanted !== null) this.lookAt(this.#wanted).catch(() => {}); // the next change tries again
    this.draw();
  }
}
