// The home page: one tap to play, and the ways to everything else.
import { Choices } from "../ui/choices.js";
import { OPENS } from "../ui/controls.js";
import { $, fill, h } from "../ui/dom.js";
import { HAS_SERVER, hrefOf, location } from "../ui/host.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/language.js";
import { addMasthead } from "../ui/masthead.js";
import { describeMatch, fetchMatches } from "../ui/matches.js";
import { recall, remember } from "../ui/storage.js";
import { COMPILING } from "../ui/words.js";
import * as api from "./api.js";
import { followOwnerLink, followPlayerLink } from "./links.js";
import { showNewGame } from "./new-game.js";
import { offerPlay } from "./play.js";

const LATEST = 8;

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

/** These come after the other ways, so that none of those moves. */
function offerWayBack(id, label, detail, attributes) {
  const words = h("span.grow", label, h("span.muted.clipped", detail));
  $("#more").append(h("a.button.way-back", { href: `/t/${id}`, ...attributes }, words, icon("next")));
}

async function offerRooms() {
  const { rooms } = await api.rooms().catch(() => ({ rooms: [] }));
  for (const { id, names } of rooms) offerWayBack(id, t("Back to the room"), names.join(", "));
}

/** The match that was played last, if it is unfinished. */
async function offerLatest({ bots }) {
  const matches = (await fetchMatches(LATEST).catch(() => [])).filter(({ kind }) => kind === "match");
  if (matches.some(({ phase }) => phase === "over")) remember("guided", $("#guided").hidden = true);
  const [latest] = matches.filter((it) => !it.rematch && !it.room).sort((one, other) => other.updated - one.updated);
  if (!latest || latest.phase === "over") return;
  const { title, detail } = describeMatch(latest, bots);
  offerWayBack(latest.id, t("Continue your last match"), `${detail} · ${title}`, { id: "continue" });
}

const way = (href, name, title) => h("a.button", { href }, icon(name), title);
const friends = h("button", { disabled: true, ...OPENS }, icon("people"), t("Play with friends"));

addMasthead();
Object.assign($("#guided"), { href: hrefOf("/learn/start"), hidden: recall("guided", false) });
fill(
  $("#more"),
  friends,
  way("/referee", "sheet", t("Score keeper")),
  way("/learn", "rules", t("Learn")),
  way("/practice", "hint", t("Practice")),
  way("/analyse", "fit", t("Analyse")),
  way("/club", "cup", t("Club night")),
  way("/history", "chart", t("History and progress")),
);
watchServer(async (info) => {
  await followOwnerLink();
  const choices = new Choices(info);
  offerPlay(choices);
  Object.assign(friends, { disabled: false, onclick: () => showNewGame(choices, true) });
  if (await followPlayerLink()) $("#guided").hidden = true;
  await offerLatest(info);
  if (HAS_SERVER) await offerRooms();
});
// The back button can bring this page from a cache, with a stale match.
addEventListener("pageshow", (event) => event.persisted && location.reload());
