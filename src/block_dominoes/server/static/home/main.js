// The home page: one click to play, and the ways to everything else.
import { mountProgress } from "../coach/progress.js";
import { api } from "../shared/api.js";
import { attempt } from "../shared/dialogs.js";
import { $, fill, h } from "../shared/dom.js";
import { showHowToPlay } from "../shared/how-to-play.js";
import { icon } from "../shared/icons.js";
import { addMasthead } from "../shared/masthead.js";
import { COMPILING } from "../shared/words.js";
import { showMatches } from "./matches.js";
import { offerGames } from "./quick-game.js";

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

let chosenRules = () => ({});
const teach = attempt(async () => showHowToPlay(await api("/rules", { body: { rules: chosenRules() } })));

const way = (selector, attributes, name, title, text) =>
  h(selector, attributes, icon(name), h("span", title, h("span.muted", text)));

addMasthead();
fill(
  $("#more"),
  way("button", { onclick: teach }, "rules", "How to play", "The rules in a minute"),
  way("a.button", { href: "/practice" }, "hint", "Practice", "Puzzles and a counting drill"),
  way("a.button", { href: "/referee" }, "sheet", "Score keeper", "For a game with real tiles"),
);
watchServer((info) => {
  chosenRules = offerGames(info);
  showMatches($("#matches"), info);
  if (info.owner) mountProgress($("#progress"));
});
// The back button can bring this page from a cache, with a stale list.
addEventListener("pageshow", (event) => event.persisted && location.reload());
