// The choices beside Play: the game, the opponent and the target.
import { button, segments } from "../ui/controls.js";
import { $, fill, h } from "../ui/dom.js";
import { Targets } from "../ui/games.js";
import { example, showHowToPlay } from "../ui/how-to-play.js";
import { icon } from "../ui/icons.js";
import { t, tn } from "../ui/language.js";
import { ownName } from "../ui/names.js";
import { attempt } from "../ui/notices.js";
import { goToTable } from "../ui/secrets.js";
import { recall, remember } from "../ui/storage.js";
import { levelOf, YOU } from "../ui/words.js";
import * as api from "./api.js";
import { showNewGame } from "./new-game.js";

const TARGETS = { points: [50, 100, 150], rounds: [3, 6] };

function summary({ target, players }, isQuick, facts) {
  if (isQuick && players > 2) {
    return tn(
      "{game}, first to {count} round, with {level} in the other seats",
      "{game}, first to {count} rounds, with {level} in the other seats",
      target,
      facts,
    );
  }
  if (isQuick) {
    return tn(
      "{game}, first to {count} round, against {level}",
      "{game}, first to {count} rounds, against {level}",
      target,
      facts,
    );
  }
  return players > 2
    ? t("{game} to {target}, with {level} in the other seats", { ...facts, target })
    : t("{game} to {target}, against {level}", { ...facts, target });
}

/** Draw the choices, and give a function that starts a match of the chosen game against a bot. */
export function offerGames(info) {
  const named = (list, name) => list.find((it) => it.name === name);
  const targets = new Targets(info);
  const [aboutGame, aboutBot, goal] = [h("p.muted"), h("p.muted"), h("div")];
  const remark = h("p.note", { role: "status" });
  let game = named(info.games, recall("game")) ?? info.games[0];
  let bot = named(info.bots, recall("bot")) ?? named(info.bots, info.first_bot);
  let wantsQuick = recall("quick", false);
  const isQuick = () => wantsQuick && game.quick !== null;
  const usual = () => info.presets[game.name];
  const rules = () => isQuick() ? game.quick : targets.rulesOf(game);

  function describe() {
    fill($("#summary"), summary(rules(), isQuick(), { game: game.label, level: levelOf(bot) }));
    fill(aboutGame, game.about);
    fill(aboutBot, bot.description);
  }

  function drawGame() {
    const own = targets.rulesOf(game).target;
    const offered = new Set([...TARGETS[game.counts], usual().target, own].sort((a, b) => a - b));
    const pick = (target) => {
      remember("quick", wantsQuick = target === "quick");
      if (!wantsQuick) targets.set(game, target);
      remark.hidden = true;
      describe();
    };
    const legend = game.counts === "rounds" ? t("Rounds to win") : t("Play to");
    const options = [...offered].map((target) => [target, target]);
    if (game.quick) options.unshift(["quick", tn("{count} round", "{count} rounds", game.quick.target)]);
    fill(goal, segments(legend, options, isQuick() ? "quick" : own, pick));
    fill(remark, targets.remark(game)).hidden = isQuick() || !remark.textContent;
    fill($("#picture"), example(5, usual().layout));
    describe();
  }

  const pickGame = (chosen) => (game = chosen, remember("game", game.name), drawGame());
  const pickBot = (chosen) => (bot = chosen, remember("bot", bot.name), describe());
  const teach = async () => showHowToPlay(await api.checkRules(rules()));
  const start = attempt(() => play(bot.name));
  const setUp = (label, isForFriends) =>
    h("button.grow", { onclick: () => showNewGame(info, rules(), bot.name, { isForFriends, targets }) }, label);
  fill(
    $("#choices"),
    h("div.games", segments(t("Game"), info.games.map((it) => [it, it.label]), game, pickGame), aboutGame),
    h("div", segments(t("Opponent"), info.bots.map((it) => [it, levelOf(it)]), bot, pickBot), aboutBot),
    goal,
    remark,
    h("button.primary.start", { onclick: start }, t("Start this game")),
    h("div.row", setUp(t("More options"), false), setUp(t("Play with friends"), true)),
    button([icon("rules"), t("How to play")], teach, ".quiet"),
  );
  drawGame();
  // The dialog of further options may have set a target.
  addEventListener("close", () => targets.chosenFor(game) && drawGame(), true);
  async function play(opponent) {
    const seats = ["human", ...Array(rules().players - 1).fill(opponent)];
    await goToTable(await api.createTable({ rules: rules(), seats, name: ownName() || YOU, nicknames: true }));
  }
  $("#play").onclick = start;
  $("#play").disabled = false;
  return (opponent) => (remember("bot", opponent), play(opponent));
}
