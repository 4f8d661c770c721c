// The choices beside Play: the game, the opponent and the target.
import { api, enterTable } from "../shared/api.js";
import { segments } from "../shared/controls.js";
import { attempt } from "../shared/dialogs.js";
import { $, fill, h } from "../shared/dom.js";
import { Targets, unitOf } from "../shared/games.js";
import { example, showHowToPlay } from "../shared/how-to-play.js";
import { icon } from "../shared/icons.js";
import { ownName } from "../shared/names.js";
import { recall, remember } from "../shared/storage.js";
import { levelOf } from "../shared/words.js";
import { showNewGame } from "./new-game.js";

const TARGETS = { points: [50, 100, 150], rounds: [3, 6] };

/** Draw the choices, and give a function that starts a match of the chosen game against a bot. */
export function offerGames(info) {
  const named = (list, name) => list.find((it) => it.name === name);
  const targets = new Targets();
  const [aboutGame, aboutBot, goal] = [h("p.muted"), h("p.muted"), h("div")];
  const remark = h("p.note", { role: "status" });
  let game = named(info.games, recall("game")) ?? info.games[0];
  let bot = named(info.bots, recall("bot")) ?? named(info.bots, info.first_bot);
  let wantsQuick = recall("quick", false);
  const isQuick = () => wantsQuick && game.quick !== null;
  const usual = () => info.presets[game.name];
  const rules = () => isQuick() ? game.quick : targets.applyTo(usual());

  function describe() {
    const { target, players } = rules();
    const opponent = levelOf(bot);
    const company = players > 2 ? `with ${opponent} in the other seats` : `against ${opponent}`;
    fill(
      $("#summary"),
      isQuick() ? `${game.label}, first to ${target} rounds, ${company}` : `${game.label} to ${target}, ${company}`,
    );
    fill(aboutGame, game.about);
    fill(aboutBot, bot.description);
  }

  function drawGame() {
    const own = targets.applyTo(usual()).target;
    const offered = new Set([...TARGETS[unitOf(usual())], usual().target, own].sort((a, b) => a - b));
    const pick = (target) => {
      remember("quick", wantsQuick = target === "quick");
      if (!wantsQuick) targets.set(usual(), target);
      remark.hidden = true;
      describe();
    };
    const legend = unitOf(usual()) === "rounds" ? "Rounds to win" : "Play to";
    const options = [...offered].map((target) => [target, target]);
    if (game.quick) options.unshift(["quick", `${game.quick.target} rounds`]);
    fill(goal, segments(legend, options, isQuick() ? "quick" : own, pick));
    fill(remark, targets.remark(usual())).hidden = isQuick() || !remark.textContent;
    fill($("#picture"), example(5, usual().layout));
    describe();
  }

  const pickGame = (chosen) => (game = chosen, remember("game", game.name), drawGame());
  const pickBot = (chosen) => (bot = chosen, remember("bot", bot.name), describe());
  const teach = attempt(async () => showHowToPlay(await api("/rules", { body: { rules: rules() } })));
  const start = attempt(() => play(bot.name));
  const setUp = (label, isForFriends) =>
    h("button.grow", { onclick: () => showNewGame(info, rules(), bot.name, { isForFriends, targets }) }, label);
  fill(
    $("#choices"),
    h("div.games", segments("Game", info.games.map((it) => [it, it.label]), game, pickGame), aboutGame),
    h("div", segments("Opponent", info.bots.map((it) => [it, levelOf(it)]), bot, pickBot), aboutBot),
    goal,
    remark,
    h("button.primary.start", { onclick: start }, "Start this game"),
    h("div.row", setUp("More options", false), setUp("Play with friends", true)),
    h("button.quiet", { onclick: teach }, icon("rules"), "How to play"),
  );
  drawGame();
  // The dialog of further options may have set a target.
  addEventListener("close", () => targets.chosenFor(usual()) && drawGame(), true);
  function play(opponent) {
    const seats = ["human", ...Array(rules().players - 1).fill(opponent)];
    return enterTable("/tables", { body: { rules: rules(), seats, name: ownName() || "You", nicknames: true } });
  }
  $("#play").onclick = start;
  $("#play").disabled = false;
  return (opponent) => (remember("bot", opponent), play(opponent));
}
