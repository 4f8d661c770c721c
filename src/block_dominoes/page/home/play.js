// Play, which names what it starts, with Change beside it and perhaps the game of the visitor's own region.
import { $, fill, h } from "../ui/dom.js";
import { gameNamed } from "../ui/games.js";
import { example } from "../ui/how-to-play.js";
import { t, tn } from "../ui/language.js";
import { attempt } from "../ui/notices.js";
import { recall } from "../ui/storage.js";
import { levelOf } from "../ui/words.js";
import { showChoices } from "./choosing.js";

const GAMES_OF_REGIONS = { DO: "dominican", PR: "puerto-rican", CU: "cuban", VE: "venezuelan", JM: "jamaican" };

function summary({ game, bot, partner, isQuick, rules: { target, teams } }) {
  const facts = { game: game.label, level: levelOf(bot), target };
  const first = isQuick
    ? tn(
      "{game}, first to {count} round, against {level}",
      "{game}, first to {count} rounds, against {level}",
      target,
      facts,
    )
    : t("{game} to {target}, against {level}", facts);
  const level = levelOf(partner);
  return [first, teams && [" ", h("span", t("Partner: {level}", { level }))]];
}

/** It is offered until the visitor has chosen a game. */
function regionalGame(info) {
  const names = navigator.languages.map((tag) => GAMES_OF_REGIONS[tag.split("-").at(-1).toUpperCase()]);
  return !recall("game") && gameNamed(info, names.find(Boolean));
}

export function offerPlay(choices) {
  const regional = regionalGame(choices.info);
  let layout;
  function draw() {
    fill($("#summary"), summary(choices));
    if (layout !== choices.rules.layout) fill($("#picture"), example(5, layout = choices.rules.layout));
  }
  const start = attempt((choice) => (choices.set(choice), draw(), choices.play()));
  Object.assign($("#play"), { disabled: false, onclick: () => start({}) });
  Object.assign($("#change"), { disabled: false, onclick: () => showChoices(choices, draw) });
  // More options and Play with friends may have set a target.
  addEventListener("close", draw, true);
  draw();
  if (!regional) return;
  const onclick = () => start({ game: regional.name, quick: false });
  Object.assign(fill($("#regional"), t("Play your own game: {label}", regional)), { hidden: false, onclick });
}
