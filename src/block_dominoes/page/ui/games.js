// The games by name. A game stays itself whatever its target.
import { t } from "./language.js";

const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** The game that these rules are, as `{ name, label, about }`, if any. */
export const gameOf = ({ games, presets }, rules) =>
  games.find(({ name }) => isSame({ ...presets[name], target: 0 }, { ...rules, target: 0 }));

/** What a target counts. One that was set in points means nothing to a game that counts rounds. */
export const unitOf = (rules) => rules.award_from === "one" ? "rounds" : "points";

/** The targets that a player has set, which go with them from game to game. */
export class Targets {
  #chosen = {};

  set(rules, target) {
    this.#chosen[unitOf(rules)] = target;
  }

  /** The player's own target for a game such as this, if they have set one. */
  chosenFor(rules) {
    return this.#chosen[unitOf(rules)];
  }

  applyTo(rules) {
    return { ...rules, target: this.chosenFor(rules) ?? rules.target };
  }

  /** What to say when this game is chosen, so that a target is neither kept nor dropped in silence. */
  remark(rules) {
    const own = this.chosenFor(rules);
    if (own === rules.target || !Object.keys(this.#chosen).length) return "";
    const facts = { own, target: rules.target };
    if (own !== undefined) return t("Your target of {own} is kept. This game is usually played to {target}.", facts);
    return unitOf(rules) === "rounds"
      ? t("This game counts rounds, not points, so it is played to {target}.", facts)
      : t("This game counts points, not rounds, so it is played to {target}.", facts);
  }
}
