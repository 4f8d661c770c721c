// The player's level, and the matches and score sheets that they have kept.
import { Choices } from "../ui/choices.js";
import { linkButton } from "../ui/controls.js";
import { $, fill, h } from "../ui/dom.js";
import { HAS_SERVER, location } from "../ui/host.js";
import { t } from "../ui/language.js";
import { addMasthead, deadEnd } from "../ui/masthead.js";
import * as api from "./api.js";
import { showMatches } from "./matches.js";
import { showYourPlay } from "./your-play.js";

addMasthead();
api.info().then(async (info) => {
  if (info.owner && HAS_SERVER) $("main").append(h("div", linkButton(t("Your server"), "/owner")));
  // The list comes first, because it claims the matches that the level has yet to count.
  await showMatches($("#matches"), info);
  showYourPlay($("#progress"), info, (bot, rules) => new Choices(info).set({ bot }).play(rules));
}, (error) => fill($("main"), deadEnd(error.message)));
// The back button can bring this page from a cache, with a stale list.
addEventListener("pageshow", (event) => event.persisted && location.reload());
