// This device's seats at one table: their latest states, whose tiles are on show, and what they ask of the server.
import { location } from "../ui/host.js";
import { t } from "../ui/language.js";
import { keepLive, PATIENCE } from "../ui/live.js";
import * as api from "./api.js";

const OVER_LIMIT = 4429;
const FINAL_CODES = [4401, 4404];

const faultOf = ({ code, reason }) =>
  code === OVER_LIMIT
    ? t("The server is busy ({reason}). Trying again…", { reason })
    : t("Connection lost. Reconnecting…");

/** A server with a full disk says 503 and still shows the table. A proxy with no server behind it sends no JSON. */
const isUp = () => api.health(AbortSignal.timeout(PATIENCE)).catch(({ status, json }) => status !== 429 && json);

/** The state as it will be once the server has taken this move, so that the tile can be laid at once. */
function foreseen(state, { move, tile }) {
  return {
    ...state,
    hand: state.hand.filter((text) => text !== tile.tile),
    hand_sizes: state.hand_sizes.with(state.seat, state.hand_sizes[state.seat] - 1),
    history: [...state.history, { seat: state.seat, move, ends: state.ends }],
    layout: { tiles: [...state.layout.tiles, tile] },
    to_play: null,
    spots: [],
    can_pass_falsely: false,
    can_hand_over: false,
    behind: true,
  };
}

/** By place: those in the seats, and then those who watch. */
export const peopleIn = ({ seats, room }) => [...seats, ...room?.watchers ?? []];

export class Session {
  isLeaving = false;
  /** The room's state, once it has gone on from the match whose result is still on show here. */
  ahead = null;
  #states = new Map();
  #faults = new Map();
  #token;
  #pending = null;
  #uncoveredAt = null;
  #wasShown = false;

  constructor(id, tokens, { onchange, ongone }) {
    Object.assign(this, { id, tokens, onchange, ongone });
    this.#token = tokens[0];
    this.connect();
  }

  /** By a room's id, that is to its present table. */
  connect() {
    for (const token of this.tokens) this.#listen(token);
  }

  #listen(token) {
    const end = keepLive({
      connect: () => api.live({ id: this.id, token }),
      isUp,
      onmessage: (state) => (this.#faults.delete(token), this.#take(token, state)),
      onlost: (closing) => {
        if (FINAL_CODES.includes(closing.code)) return end(), this.ongone(closing.code, token);
        this.#faults.set(token, faultOf(closing));
        this.onchange();
      },
    });
  }

  get state() {
    const state = this.#states.get(this.#token);
    const pending = this.#pending;
    const isAhead = state && pending?.round === state.round && pending.history.length === state.history.length + 1;
    return isAhead ? { ...pending, notices: state.notices, room: state.room } : state;
  }

  get people() {
    return peopleIn(this.state);
  }

  /** Whether whoever made the table is at this device, even while another has the host's powers. */
  get isFounder() {
    const founder = this.people.findIndex((person) => person.former_host);
    return Boolean(this.tokenOf(founder < 0 ? this.state.host : founder));
  }

  /** A rejoin link to their seat does not give all that they may do. */
  get madeTheTable() {
    return this.isFounder && !this.people.some(({ moved }, place) => moved && this.tokenOf(place));
  }

  /** What is wrong with the connection, if anything. */
  get fault() {
    return [...this.#faults.values()].find(Boolean);
  }

  get isShared() {
    return this.tokens.length > 1;
  }

  /** People who share a device have no one side, and a watcher has none. */
  get hasNoSide() {
    return this.isShared || this.state.seat === null;
  }

  /** On a shared device, a hand is on show only for the turn that its player uncovered it. */
  get isCovered() {
    // Once it has been covered, even a move that is refused does not bring it back into sight.
    const isShown = this.#uncoveredAt === this.#moment;
    if (this.#wasShown && !isShown) this.#uncoveredAt = null;
    this.#wasShown = isShown;
    return this.isShared && !isShown && this.state.seat !== null;
  }

  get #moment() {
    return `${this.state.round} ${this.state.history.length} ${this.state.to_play}`;
  }

  tokenOf(place) {
    return this.tokens.find((token) => this.#states.get(token)?.place === place);
  }

  uncover(seat) {
    const moment = this.#moment;
    this.#token = this.tokenOf(seat);
    this.#uncoveredAt = moment;
    this.onchange();
  }

  /** Call one of the routes in `api.js`; as another of this device's seats, if one is named. */
  request(route, argument, seat) {
    return route({ id: this.state.id, token: this.#tokenAt(seat) }, argument);
  }

  /** The same, for a route that answers with the state. */
  async send(route, argument, seat) {
    this.#take(this.#tokenAt(seat), await this.request(route, argument, seat)); // the token first, as places may change
  }

  #tokenAt = (place = this.state.place) => this.tokenOf(place) ?? this.#token;

  /** Hand a seat to a bot: at the host's word, unless another seat is named as asking. */
  standIn(seat, asker = this.state.host) {
    return this.send(api.standIn, seat, asker);
  }

  /** Take a seat of this device back from a bot, or keep it from a rejoin link. */
  reclaim(seat) {
    return this.send(api.reclaim, null, seat);
  }

  /** Post for everyone at this device who has a seat. */
  sendForAll(route, argument) {
    const seated = [...this.#states.values()].filter(({ seat }) => seat !== null);
    return Promise.all(seated.map(({ seat }) => this.send(route, argument, seat)));
  }

  /** Play one of the state's spots, or just `{ move }` as it was typed. */
  async play(spot) {
    const { version } = this.state;
    const pending = this.#pending = spot.tile ? foreseen(this.state, spot) : null;
    this.onchange();
    try {
      await this.send(api.move, { version, move: spot.move, end: spot.end });
    } finally {
      if (this.#pending === pending) this.#pending = null;
      this.onchange();
    }
  }

  #take(token, state) {
    // A room that has gone on to its next match is another table, which gets a fresh page by its first deal.
    if (this.state && state.id !== this.state.id) {
      if (state.id !== this.state.rematch || state.phase !== "lobby") return location.reload();
      if (token === this.#token) this.ahead = state;
      return this.onchange();
    }
    // A socket is always in order, but a reply may arrive after the push of a later change.
    if (state.version < this.#states.get(token)?.version) return;
    this.#states.set(token, state);
    if (this.state?.seat === null) {
      this.#token = this.tokens.find((it) => Number.isInteger(this.#states.get(it)?.seat)) ?? this.#token;
    }
    this.onchange();
  }
}
