// The home page: one click to play, and the ways to everything else.
import { mountProgress } from "../coach/progress.js";
import { api, enterTable } from "../shared/api.js";
import { segments } from "../shared/controls.js";
import { attempt } from "../shared/dialogs.js";
import { $, fill, h } from "../shared/dom.js";
import { example, showHowToPlay } from "../shared/how-to-play.js";
import { icon } from "../shared/icons.js";
import { addMasthead } from "../shared/masthead.js";
import { recall, remember } from "../shared/storage.js";
import { capital, COMPILING } from "../shared/words.js";
import { showMatches } from "./matches.js";
import { showNewGame } from "./new-game.js";

function notice(text) {
  if ($("#notice").textContent !== text) fill($("#notice"), text).hidden = !text;
}

/** Ask until the server answers, and go on asking while its engine gets ready. */
async function watchServer(onfirst) {
  const info = await api("/info").catch((error) => notice(error.message));
  if (info) notice(info.engine === "compiling" ? COMPILING : "");
  if (info) onfirst?.(info);
  if (!info || ["loading", "compiling"].includes(info.engine)) setTimeout(watchServer, 1500, info ? null : onfirst);
}

function offerGames(info) {
  const known = (name) => info.bots.find((bot) => bot.name === name);
  const game = { bot: known(recall("bot"))?.name ?? info.default_bot, layout: "branch", target: 100 };
  const rules = () => ({ ...info.presets.standard, layout: game.layout, target: game.target });
  const about = h("p.muted");
  function describe() {
    const name = game.layout === "line" ? "A classic line" : game.target === 100 ? "The standard game" : "Branching";
    fill($("#summary"), `${name} to ${game.target}, against ${capital(game.bot)}`);
    fill(about, known(game.bot)?.description);
  }
  const choice = (legend, name, options) =>
    segments(legend, options, game[name], (value) => {
      game[name] = value;
      remember("bot", game.bot);
      describe();
    });
  const setUp = (label, seat) => h("button.grow", { onclick: () => showNewGame(info, rules(), game.bot, seat) }, label);
  fill(
    $("#choices"),
    h("div", choice("Opponent", "bot", info.bots.map(({ name }) => [name, capital(name)])), about),
    choice("Doubles", "layout", [["branch", "Branching"], ["line", "Classic line"]]),
    choice("Play to", "target", [50, 100, 150].map((target) => [target, target])),
    h("div.row", setUp("More options", game.bot), setUp("Play with friends", "human")),
  );
  describe();
  const body = () => ({ rules: rules(), seats: ["human", game.bot], name: recall("name") || "You" });
  $("#play").onclick = attempt(() => enterTable("/tables", { body: body() }));
  $("#play").disabled = false;
}

const way = (selector, attributes, name, title, text) =>
  h(selector, attributes, icon(name), h("span", title, h("span.muted", text)));

addMasthead();
fill($("#picture"), example(5));
fill(
  $("#more"),
  way("button", { onclick: showHowToPlay }, "rules", "How to play", "The rules in a minute"),
  way("a.button", { href: "/practice" }, "hint", "Practice", "Puzzles and a counting drill"),
  way("a.button", { href: "/referee" }, "sheet", "Score keeper", "For a game with real tiles"),
);
watchServer((info) => {
  offerGames(info);
  showMatches($("#matches"), info.owner);
  if (info.owner) mountProgress($("#progress"));
});
// The back button can bring this page from a cache, with a stale list.
addEventListener("pageshow", (event) => event.persisted && location.reload());
