// The sheet that Change opens: the game, the levels and the target.
import { button, segments } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { showHowToPlay } from "../ui/how-to-play.js";
import { t, tc, tn } from "../ui/language.js";
import { levelOf } from "../ui/words.js";
import * as api from "./api.js";
import { showNewGame } from "./new-game.js";

const TARGETS = { points: [50, 100, 150], rounds: [3, 6] };

/** `onchange` hears each choice. */
export function showChoices(choices, onchange) {
  const { info, targets } = choices;
  const [aboutGame, aboutBot, partner, goal] = [h("p.muted"), h("p.muted"), h("div"), h("div")];
  const remark = h("p.note", { role: "status" });
  const levels = (legend, key) =>
    segments(legend, info.bots.map((it) => [it.name, levelOf(it)]), choices[key].name, (name) => pick({ [key]: name }));

  function pick(choice) {
    choices.set({ game: choices.game.name, ...choice });
    describe();
  }

  function describe() {
    const { game, bot, rules } = choices;
    fill(aboutGame, game.about);
    fill(aboutBot, bot.description);
    partner.hidden = !rules.teams;
    onchange();
  }

  function pickTarget(target) {
    if (target !== "quick") targets.set(choices.game, target);
    remark.hidden = true;
    pick({ quick: target === "quick" });
  }

  function drawTargets() {
    const { game, isQuick } = choices, own = targets.rulesOf(game).target;
    const offered = new Set([...TARGETS[game.counts], info.presets[game.name].target, own].sort((a, b) => a - b));
    const options = [...offered].map((target) => [target, target]);
    if (game.quick) options.unshift(["quick", tn("{count} round", "{count} rounds", game.quick.target)]);
    const legend = game.counts === "rounds" ? t("Rounds to win") : t("Play to");
    fill(goal, segments(legend, options, isQuick ? "quick" : own, pickTarget));
    fill(remark, targets.remark(game)).hidden = isQuick || !remark.textContent;
  }

  const pickGame = (game) => (pick({ game }), drawTargets());
  const games = segments(t("Game"), info.games.map(({ name, label }) => [name, label]), choices.game.name, pickGame);
  const teach = async () => showHowToPlay(await api.checkRules(choices.rules));
  const more = () => (dialog.close(), showNewGame(choices, false));
  describe();
  drawTargets();
  const dialog = openDialog(
    t("Your game"),
    h("div.games", games, aboutGame),
    h("div", levels(t("Opponent"), "bot"), aboutBot),
    fill(partner, levels(tc("whose level is chosen", "Partner"), "partner")),
    goal,
    remark,
    h("div.row.wrap.answers", button(t("How to play"), teach), button(t("More options"), more)),
    h("div.pinned.stack", button(t("Start this game"), () => choices.play(), ".primary")),
  );
  dialog.id = "choices";
}
