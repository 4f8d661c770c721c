// The games by name. A game stays itself whatever its target.
import { t } from "./language.js";
import { recall, remember } from "./storage.js";

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The game that these rules are, as `{ name, label, about, counts }`, if any. */
export const gameOf = ({ games, presets }, rules) =>
  games.find(({ name }) => isSame({ ...presets[name], target: 0 }, { ...rules, target: 0 }));

export const gameNamed = ({ games }, name) => games.find((game) => game.name === name);

/** The targets that a player has set. Each goes with them to any game that `counts` the same, points or rounds. */
export class Targets {
  #chosen;

  /** With a `key`, this browser remembers them. */
  constructor({ presets }, key) {
    Object.assign(this, { presets, key });
    this.#chosen = key ? recall(key, {}) : {};
  }

  set({ counts }, target) {
    this.#chosen[counts] = target;
    if (this.key) remember(this.key, this.#chosen);
  }

  chosenFor = ({ counts }) => this.#chosen[counts];
  rulesOf = (game) => ({ ...this.presets[game.name], target: this.chosenFor(game) ?? this.presets[game.name].target });
  about = (game) => `${game.about} ${this.remark(game)}`.trim();

  /** What to say when this game is chosen, so that a target is neither kept nor dropped in silence. */
  remark(game) {
    const [own, { target }] = [this.chosenFor(game), this.presets[game.name]];
    if (own === target || !Object.keys(this.#chosen).length) return "";
    const facts = { own, target };
    if (own !== undefined) return t("Your target of {own} is kept. This game is usually played to {target}.", facts);
    return game.counts === "rounds"
      ? t("This game counts rounds, not points, so it is played to {target}.", facts)
      : t("This game counts points, not rounds, so it is played to {target}.", facts);
  }
}
