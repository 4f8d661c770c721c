// The home page: one click to play, and the ways to everything else.
import { $, fill, h } from "../ui/dom.js";
import { hrefOf, location } from "../ui/host.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/language.js";
import { addMasthead } from "../ui/masthead.js";
import { recall } from "../ui/storage.js";
import { COMPILING } from "../ui/words.js";
import * as api from "./api.js";
import { followOwnerLink, followPlayerLink } from "./devices.js";
import { showMatches } from "./matches.js";
import { offerGames } from "./quick-game.js";
import { showYourPlay } from "./your-play.js";

function notice(text) {
  if ($("#notice").textContent !== text) fill($("#notice"), text).hidden = !text;
}

/** Ask until the server answers, and go on asking while its engine gets ready. */
async function watchServer(onfirst) {
  const info = await api.info().catch((error) => notice(error.message));
  if (info) notice(info.engine === "compiling" ? COMPILING : "");
  if (info) onfirst?.(info);
  if (!info || ["loading", "compiling"].includes(info.engine)) setTimeout(watchServer, 1500, info ? null : onfirst);
}

const way = (href, name, title, text) => h("a.button", { href }, icon(name), h("span", title, h("span.muted", text)));

addMasthead();
Object.assign($("#guided"), { href: hrefOf("/learn/start"), hidden: recall("guided", false) });
fill(
  $("#more"),
  way("/learn", "rules", t("Learn"), t("Short lessons on the table")),
  way("/analyse", "chart", t("Analyse"), t("What should I have played?")),
  way("/referee", "sheet", t("Score keeper"), t("For a game with real tiles")),
);
watchServer(async (info) => {
  if (await followOwnerLink()) info.owner = true;
  const play = offerGames(info);
  if (await followPlayerLink()) $("#guided").hidden = true;
  // The list comes first, because it claims the matches that the level has yet to count.
  await showMatches($("#matches"), info);
  showYourPlay($("#progress"), info, play);
});
// The back button can bring this page from a cache, with a stale list.
addEventListener("pageshow", (event) => event.persisted && location.reload());
