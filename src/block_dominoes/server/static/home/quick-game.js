// The choices beside Play: the game, the opponent and the target.
import { enterTable } from "../shared/api.js";
import { segments } from "../shared/controls.js";
import { attempt } from "../shared/dialogs.js";
import { $, fill, h } from "../shared/dom.js";
import { Targets, unitOf } from "../shared/games.js";
import { example } from "../shared/how-to-play.js";
import { ownName } from "../shared/names.js";
import { recall, remember } from "../shared/storage.js";
import { capital } from "../shared/words.js";
import { showNewGame } from "./new-game.js";

const TARGETS = { points: [50, 100, 150], rounds: [3, 6] };

/** Draw the choices, and give a function that tells the rules as they are now chosen. */
export function offerGames(info) {
  const named = (list, name) => list.find((it) => it.name === name);
  const targets = new Targets();
  const [aboutGame, aboutBot, goal] = [h("p.muted"), h("p.muted"), h("div")];
  const remark = h("p.note", { role: "status" });
  let game = named(info.games, recall("game")) ?? info.games[0];
  let bot = named(info.bots, recall("bot")) ?? named(info.bots, info.default_bot);
  const usual = () => info.presets[game.name];
  const rules = () => targets.applyTo(usual());

  function describe() {
    const { target, players } = rules();
    const opponent = capital(bot.name);
    const company = players > 2 ? `with ${opponent} in the other seats` : `against ${opponent}`;
    fill($("#summary"), `${game.label} to ${target}, ${company}`);
    fill(aboutGame, game.about);
    fill(aboutBot, bot.description);
  }

  function drawGame() {
    const offered = new Set([...TARGETS[unitOf(usual())], usual().target, rules().target].sort((a, b) => a - b));
    const pick = (target) => {
      targets.set(usual(), target);
      remark.hidden = true;
      describe();
    };
    const legend = unitOf(usual()) === "rounds" ? "Rounds to win" : "Play to";
    fill(goal, segments(legend, [...offered].map((target) => [target, target]), rules().target, pick));
    fill(remark, targets.remark(usual())).hidden = !remark.textContent;
    fill($("#picture"), example(5, usual().layout));
    describe();
  }

  const pickGame = (chosen) => (game = chosen, remember("game", game.name), drawGame());
  const pickBot = (chosen) => (bot = chosen, remember("bot", bot.name), describe());
  const setUp = (label, isForFriends) =>
    h("button.grow", { onclick: () => showNewGame(info, rules(), bot.name, { isForFriends, targets }) }, label);
  fill(
    $("#choices"),
    h("div.games", segments("Game", info.games.map((it) => [it, it.label]), game, pickGame), aboutGame),
    h("div", segments("Opponent", info.bots.map((it) => [it, capital(it.name)]), bot, pickBot), aboutBot),
    goal,
    remark,
    h("div.row", setUp("More options", false), setUp("Play with friends", true)),
  );
  drawGame();
  // The dialog of further options may have set a target.
  addEventListener("close", () => targets.chosenFor(usual()) && drawGame(), true);
  const seats = () => ["human", ...Array(rules().players - 1).fill(bot.name)];
  const body = () => ({ rules: rules(), seats: seats(), name: ownName() || "You" });
  $("#play").onclick = attempt(() => enterTable("/tables", { body: body() }));
  $("#play").disabled = false;
  return rules;
}
