// Practice: puzzles, the player's own mistakes, and the counting drill.
import { queryOf } from "../ui/address.js";
import { Stage } from "../ui/coach/stage.js";
import { button, select } from "../ui/controls.js";
import { $, fill, h } from "../ui/dom.js";
import { history, location } from "../ui/host.js";
import { t, tc } from "../ui/language.js";
import { addMasthead, deadEnd } from "../ui/masthead.js";
import { recall } from "../ui/storage.js";
import * as api from "./api.js";
import { runDrill } from "./drill.js";
import { firstTryStored } from "./first-try.js";
import { runMistake } from "./own-mistake.js";
import { runPuzzle } from "./puzzle.js";

const THEMES = {
  "force-a-pass": t("Force a pass"),
  "hold-the-double": t("Hold the double"),
  "shed-the-double": t("Shed the double"),
  block: t("Block while you are lower"),
  "avoid-a-block": t("Avoid a block while you are higher"),
};
const WITH_PARTNERS = {
  "keep-partner-playing": t("Keep your partner playing"),
  "square-the-ends": t("Square the ends"),
  "cover-their-number": t("Cover an opponent’s number"),
};
const query = new URLSearchParams(location.search);
const stage = new Stage();
const card = h("section.card.stack");
const [kind, game] = [t("Exercise"), t("Game")].map((label) =>
  select({ "aria-label": label, onchange: () => next() }, [])
);
// Puzzles can be set without a rating.
const player = api.player().catch(() => ({}));
let presets, asked = 0;

const onward = (label) => button(label, () => next(), ".grow.primary");

/** List the exercises of the chosen game. A theme that it lacks gives way to mixed puzzles. */
function listKinds(chosen = kind.value) {
  const kinds = {
    "": t("Mixed puzzles"),
    daily: t("Daily puzzle"),
    mistakes: t("Your mistakes"),
    ...THEMES,
    ...presets[game.value].teams && WITH_PARTNERS,
    drill: t("Counting drill"),
  };
  fill(kind, Object.entries(kinds).map(([value, label]) => h("option", { value }, label)));
  kind.value = Object.hasOwn(kinds, chosen) ? chosen : "";
}

/** Each of these resolves to what its address holds, and a function that shows it. */
async function drill({ seed }) {
  const found = await api.drill(seed);
  return [{ theme: "drill", seed: found.seed }, () => runDrill(found, stage, card, onward(t("Next question")))];
}

async function mistakes() {
  const of = query.get("of"), found = await api.mistake(of);
  const setting = { stage, card, onward: onward(t("Next mistake")), game: of };
  return [{ theme: "mistakes", of }, () => runMistake(found, setting)];
}

async function daily() {
  const found = await api.dailyPuzzle();
  const more = button(t("More puzzles"), () => (kind.value = "", next()), ".grow.primary");
  const setting = { stage, card, onward: more, player: await player, heading: t("Today’s puzzle: find the best move") };
  return [{ theme: "daily" }, () => runPuzzle(found, setting)];
}

async function puzzle({ seed, theme }) {
  const chosen = kind.value || null;
  const wanted = { game: game.value, theme: chosen ?? theme, seed, near: (await player).rating };
  const found = await api.puzzle(wanted);
  const heading = chosen ? found.title : t("Find the best move");
  const setting = { stage, card, onward: onward(t("Next puzzle")), player: await player, heading };
  // A mixed puzzle's theme is in its address too, but does not become the choice in the list.
  const address = { game: found.game === "standard" ? null : found.game, [chosen ? "theme" : "idea"]: found.theme };
  return [{ ...address, seed: found.seed }, () => runPuzzle(found, setting)];
}

async function next(from = {}) {
  listKinds();
  const [mine, other] = [++asked, { drill, mistakes, daily }[kind.value]];
  game.hidden = Boolean(other);
  stage.show({ layout: { tiles: [] }, hand: [] });
  fill(card, h("p", { role: "status" }, t("Dealing…")));
  try {
    await firstTryStored();
    const [address, show] = await (other ?? puzzle)(from);
    if (mine !== asked) return;
    history.replaceState(null, "", queryOf(address));
    show();
  } catch (error) {
    if (mine === asked) fill(card, h("p.error", error.message), button(t("Deal another"), () => next(), ".grow"));
  }
}

/** Puzzles are of the player's own game, unless the address says otherwise. */
function start(info) {
  const named = query.get("game") ?? (query.has("seed") ? null : recall("game"));
  ({ presets } = info);
  fill(game, info.games.map(({ name, label }) => h("option", { value: name, selected: name === named }, label)));
  listKinds(query.get("theme"));
  const top = h("div.row.wrap.top", h("h1", tc("page", "Practice")), game, kind);
  fill($("main"), top, h("div.study", stage.element, card));
  next({ seed: query.get("seed"), theme: query.get("idea") });
}

addMasthead();
api.info().then(start, (error) => fill($("main"), deadEnd(error.message)));
