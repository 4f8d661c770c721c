// Practice: puzzles, the player's own mistakes, and the counting drill.
import { queryOf } from "../ui/address.js";
import { Stage } from "../ui/coach/stage.js";
import { button, select } from "../ui/controls.js";
import { $, fill, h } from "../ui/dom.js";
import { history, location } from "../ui/host.js";
import { t, tc } from "../ui/language.js";
import { addMasthead } from "../ui/masthead.js";
import * as api from "./api.js";
import { runDrill } from "./drill.js";
import { firstTryStored } from "./first-try.js";
import { runMistake } from "./own-mistake.js";
import { runPuzzle } from "./puzzle.js";

const THEMES = {
  "force-a-pass": t("Force a pass"),
  "hold-the-double": t("Hold the double"),
  "shed-the-double": t("Shed the double"),
  block: tc("puzzle theme", "Block"),
  "avoid-a-block": t("Avoid a block"),
};
const KINDS = {
  "": t("Mixed puzzles"),
  daily: t("Daily puzzle"),
  partners: t("Partners puzzles"),
  mistakes: t("Your mistakes"),
  ...THEMES,
  drill: t("Counting drill"),
};
const query = new URLSearchParams(location.search);
const stage = new Stage();
const card = h("section.card.stack");
const first = query.get("game") === "partners" ? "partners" : query.get("theme");
const kind = select({ "aria-label": t("Exercise"), onchange: () => next() }, Object.entries(KINDS), first);
// Puzzles can be set without a rating.
const player = api.player().catch(() => ({}));
let asked = 0;

const onward = (label) => button(label, () => next(), ".grow.primary");

/** Each of these resolves to what its address holds, and a function that shows it. */
async function drill({ seed }) {
  const found = await api.drill(seed);
  return [{ theme: "drill", seed: found.seed }, () => runDrill(found, stage, card, onward(t("Next question")))];
}

async function mistakes() {
  const found = await api.mistake();
  return [{ theme: "mistakes" }, () => runMistake(found, { stage, card, onward: onward(t("Next mistake")) })];
}

async function daily() {
  const found = await api.dailyPuzzle();
  const more = button(t("More puzzles"), () => (kind.value = "", next()), ".grow.primary");
  const setting = { stage, card, onward: more, player: await player, heading: t("Today’s puzzle: find the best move") };
  return [{ theme: "daily" }, () => runPuzzle(found, setting)];
}

async function puzzle({ seed, theme }) {
  const game = kind.value === "partners" ? "partners" : null;
  const chosen = kind.value in THEMES ? kind.value : null;
  const wanted = { game, theme: chosen ?? theme, seed, near: (await player).rating };
  const found = await api.puzzle(wanted);
  const heading = chosen ? found.title : t("Find the best move");
  const setting = { stage, card, onward: onward(t("Next puzzle")), player: await player, heading };
  // A mixed puzzle's theme is in its address too, but does not become the choice in the list.
  return [{ game, [chosen ? "theme" : "idea"]: found.theme, seed: found.seed }, () => runPuzzle(found, setting)];
}

async function next(from = {}) {
  const mine = ++asked;
  stage.show({ layout: { tiles: [] }, hand: [] });
  fill(card, h("p", { role: "status" }, t("Dealing…")));
  try {
    await firstTryStored();
    const [address, show] = await ({ drill, mistakes, daily }[kind.value] ?? puzzle)(from);
    if (mine !== asked) return;
    history.replaceState(null, "", queryOf(address));
    show();
  } catch (error) {
    if (mine === asked) fill(card, h("p.error", error.message), button(t("Deal another"), () => next(), ".grow"));
  }
}

addMasthead();
fill($("main"), h("div.row.wrap.top", h("h1", tc("page", "Practice")), kind), h("div.study", stage.element, card));
next({ seed: query.get("seed"), theme: query.get("idea") });
