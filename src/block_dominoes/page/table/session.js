// This device's seats at one table: their latest states, whose tiles are on show, and what they ask of the server.
import { tableApi } from "../ui/transport.js";
import { connect } from "../ui/live.js";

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

export class Session {
  isLeaving = false;
  #states = new Map();
  #faults = new Map();
  #token;
  #pending = null;
  #uncoveredAt = null;
  #wasShown = false;

  constructor(id, tokens, { onchange, ongone }) {
    Object.assign(this, { id, tokens, onchange });
    this.#token = tokens[0];
    for (const token of tokens) {
      connect(id, token, {
        onstate: (state) => this.#take(token, state),
        onlink: (fault) => {
          this.#faults.set(token, fault);
          if (fault) onchange();
        },
        ongone: (code) => ongone(code, token),
      });
    }
  }

  get state() {
    const state = this.#states.get(this.#token);
    const pending = this.#pending;
    const isAhead = state && pending?.round === state.round && pending.history.length === state.history.length + 1;
    return isAhead ? { ...pending, notices: state.notices } : state;
  }

  /** What is wrong with the connection, if anything. */
  get fault() {
    return [...this.#faults.values()].find(Boolean);
  }

  get isShared() {
    return this.tokens.length > 1;
  }

  /** On a shared device, a hand is on show only for the turn that its player uncovered it. */
  get isCovered() {
    // Once it has been covered, even a move that is refused does not bring it back into sight.
    const isShown = this.#uncoveredAt === this.#moment;
    if (this.#wasShown && !isShown) this.#uncoveredAt = null;
    this.#wasShown = isShown;
    return this.isShared && !isShown;
  }

  get #moment() {
    return `${this.state.round} ${this.state.history.length} ${this.state.to_play}`;
  }

  tokenOf(seat) {
    return this.tokens.find((token) => this.#states.get(token)?.seat === seat);
  }

  uncover(seat) {
    const moment = this.#moment;
    this.#token = this.tokenOf(seat);
    this.#uncoveredAt = moment;
    this.onchange();
  }

  request(path, options) {
    return tableApi(this.id, path, { token: this.#token, ...options });
  }

  /** Post to a route that answers with the state; as another of this device's seats, if one is named. */
  async send(path, body = {}, seat = this.state.seat) {
    const token = this.tokenOf(seat) ?? this.#token;
    this.#take(token, await this.request(`${path}?wait=false`, { body, token, signal: AbortSignal.timeout(20_000) }));
  }

  /** Hand a seat to a bot: at the host's word, unless another seat is named as asking. */
  standIn(seat, asker = this.state.host) {
    return this.send(`/seats/${seat}/stand-in`, {}, asker);
  }

  /** Post for everyone who shares this device. */
  sendForAll(path, body) {
    return Promise.all([...this.#states.values()].map(({ seat }) => this.send(path, body, seat)));
  }

  /** Give the lead to the partner of the seat that is on show. */
  handOver() {
    return this.send("/partner-leads", { version: this.state.version });
  }

  /** Play one of the state's spots, or just `{ move }` as it was typed. */
  async play(spot) {
    const { version } = this.state;
    const pending = this.#pending = spot.tile ? foreseen(this.state, spot) : null;
    this.onchange();
    try {
      await this.send("/moves", { version, move: spot.move, end: spot.end });
    } finally {
      if (this.#pending === pending) this.#pending = null;
      this.onchange();
    }
  }

  #take(token, state) {
    // A socket is always in order, but a reply may arrive after the push of a later change.
    if (state.version < this.#states.get(token)?.version) return;
    this.#states.set(token, state);
    this.onchange();
  }
}
