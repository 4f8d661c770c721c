// Choosing the game, naming the players and agreeing the rules.
import { field, form, segments, select } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { gameNamed, gameOf, Targets } from "../ui/games.js";
import { t, tc } from "../ui/language.js";
import { nameInput } from "../ui/names.js";
import { rulesCard } from "../ui/rules-card.js";
import { rulesForm } from "../ui/rules-form.js";
import { upTo } from "../ui/tiles.js";

const SIDES = [tc("name of a side", "Us"), tc("name of a side", "Them")];
const plain = (values) => values.map((value) => [value, value]);

/**
 * `onagree({ names, rules }, { game, inPoints })` hears the form's button, which says `label`.
 * A new sheet has `inPoints`, which can be changed. One that `isPad` names its two sides, and not its players.
 */
export function termsForm(info, initial, label, onagree) {
  const inputs = upTo(3).map((seat) => nameInput({ value: initial.names[seat] }));
  const fields = inputs.map((input, seat) => field(t("Name {number}", { number: seat + 1 }), input));
  const [players, choices, card, house, about] = [h("div"), h("div.stack"), h("div"), h("div"), h("p.muted")];
  const targets = new Targets(info);
  let { rules, inPoints } = initial;
  let latest; // the form of the house rules

  const isPad = () => (inPoints || initial.isPad) && (rules.teams || rules.players === 2);
  const offeredName = (seat) => isPad() ? SIDES[seat] : t("Player {number}", { number: seat + 1 });
  const named = () => inputs.slice(0, isPad() ? 2 : rules.players);

  function draw() {
    const choice = (legend, rule, options) =>
      segments(legend, options, rules[rule], (value) => latest.change({ [rule]: value }));
    const known = gameOf(info, rules) ?? gameOf(info, { ...rules, false_pass: info.presets.standard.false_pass });
    game.value = known?.name ?? "";
    fill(about, known && targets.about(known));
    inputs.forEach((input, seat) => {
      input.placeholder = offeredName(seat) ?? "";
      fields[seat].hidden = !named().includes(input);
    });
    const usual = info.presets[known?.name]?.target ?? rules.target;
    const goals = [...new Set([Math.ceil(usual / 2), usual, Math.ceil(usual * 1.5), rules.target])];
    const radios = () => [...element.querySelectorAll(".segments input")];
    const focused = radios().indexOf(document.activeElement);
    fill(players, choice(t("Players, in order of play"), "players", plain([2, 3, 4])));
    refill(
      choices,
      rules.players === 4 && choice(t("Sides"), "teams", [[false, t("Each alone")], [true, t("1 & 3 against 2 & 4")]]),
      choice(t("Play to"), "target", plain(goals.sort((one, other) => one - other))),
      choice(t("A false pass"), "false_pass", [["forced_play", t("Must play")], [
        "deduct",
        t("Costs {points}", { points: rules.penalty }),
      ]]),
    );
    radios()[focused]?.focus();
  }

  function startFrom(first) {
    function accept(checked) {
      if (own !== latest) return;
      ({ rules } = checked);
      draw();
      fill(card, rulesCard(checked.card));
    }
    const own = latest = rulesForm(info, first, accept, [], targets);
    fill(house, own.element);
  }

  const chooseGame = () => startFrom({ ...targets.rulesOf(gameNamed(info, game.value)), false_pass: rules.false_pass });

  async function agree() {
    rules = await latest.value();
    const names = named().map((it, seat) => it.value.trim() || offeredName(seat));
    await onagree({ rules, names }, { game: game.value, inPoints });
  }
  const game = select({ onchange: chooseGame }, info.games.map(({ name, label }) => [name, label]));
  game.append(h("option", { value: "", disabled: true }, t("House rules")));
  const ways = [[false, t("What was left")], [true, t("Just the points")]];
  const element = form(
    ".stack",
    agree,
    { novalidate: true },
    h("div.stack.game", field(t("Game"), game), about),
    inPoints !== undefined && segments(t("Write down"), ways, inPoints, (value) => (inPoints = value, draw())),
    players,
    h("div.pairs", fields),
    choices,
    h("button.primary", label),
    h("details", h("summary", t("House rules")), house),
    card,
  );
  startFrom(rules);
  draw();
  return element;
}
