// What Play starts: the game, the bots' levels and the target, which this browser remembers.
import * as api from "./api.js";
import { Targets } from "./games.js";
import { ownName } from "./names.js";
import { goToTable } from "./secrets.js";
import { recall, remember } from "./storage.js";
import { YOU } from "./words.js";

const named = (list, name) => list.find((it) => it.name === name);

export class Choices {
  constructor(info) {
    Object.assign(this, { info, targets: new Targets(info, "targets") });
    // A partner starts at the opponent's level, and does not follow it afterwards.
    if (!recall("partner")) this.set({ partner: this.bot.name });
  }

  /** Any of `game`, `bot` and `partner`, by name, and `quick`. */
  set(choices) {
    for (const [key, value] of Object.entries(choices)) remember(key, value);
    return this;
  }

  get game() {
    return named(this.info.games, recall("game")) ?? this.info.games[0];
  }

  get bot() {
    return named(this.info.bots, recall("bot")) ?? named(this.info.bots, this.info.first_bot);
  }

  get partner() {
    return named(this.info.bots, recall("partner")) ?? this.bot;
  }

  get isQuick() {
    return recall("quick", false) && this.game.quick !== null;
  }

  get rules() {
    return this.isQuick ? this.game.quick : this.targets.rulesOf(this.game);
  }

  /** The bots for the second, third and fourth seats. */
  othersIn({ teams }) {
    return [this.bot, teams ? this.partner : this.bot, this.bot].map(({ name }) => name);
  }

  async play(rules = this.rules) {
    const seats = ["human", ...this.othersIn(rules)].slice(0, rules.players);
    await goToTable(await api.createTable({ rules, seats, name: ownName() || YOU, nicknames: true }));
  }
}
