// The home page's card: the player's level, their costliest kind of mistake, and what to practise.
import { api } from "../shared/api.js";
import { attempt } from "../shared/dialogs.js";
import { h, refill, svg } from "../shared/dom.js";
import { followProgress } from "../shared/progress.js";
import { when } from "../shared/words.js";
import { showDevices } from "./devices.js";

const TRENDS = {
  rising: "Your level is rising.",
  steady: "Your level is steady.",
  falling: "Your level has slipped lately.",
};
const LEFT_OUT = {
  take_back: ["1 round with a take-back", "# rounds with a take-back"],
  hints: ["1 round played with hints", "# rounds played with hints"],
  stand_in: ["1 round in which a bot stood in for you", "# rounds in which a bot stood in for you"],
  shared_device: ["1 round on a shared device", "# rounds on a shared device"],
  seen_before: ["1 round replayed or opened from a record", "# rounds replayed or opened from a record"],
  other_game: ["1 round of a game with no level scale", "# rounds of games with no level scale"],
};
const plural = (count, one, many) => count === 1 ? one : many.replace("#", count);

/** The levels as steps, with the player's place after each match as a line across them. */
function ladder(names, place, matches) {
  const [left, right, top, step] = [66, 310, 12, 22];
  const y = (place) => top + step * (names.length - 1 - place);
  const x = (index) => left + 10 + (right - left - 10) * index / (matches.length - 1);
  const dot = (match, index) =>
    svg("circle", { cx: x(index), cy: y(match.place), r: 2.5 }, svg("title", when(1000 * match.updated)));
  const label = `Your level after each match: ${matches.map(({ place }) => names[Math.round(place)]).join(", ")}`;
  return svg(
    "svg.ladder",
    { viewBox: "0 0 320 112", role: "img", "aria-label": label },
    names.map((name, at) => [
      svg("path.rung", { d: `M${left} ${y(at)}H${right}` }),
      svg("text", { x: left - 8, y: y(at) + 4 }, name),
    ]),
    svg("path.climb", { d: `M${matches.map((match, index) => `${x(index)} ${y(match.place)}`).join("L")}` }),
    matches.map(dot),
    svg("circle.now", { cx: right, cy: y(place), r: 6 }),
  );
}

/** The levels in a row, with the player's place marked, until there are matches enough for a line. */
function scale(names, place) {
  const node = h("div.scale", { "aria-hidden": "true" }, names.map((name) => h("span", name)));
  node.style.setProperty("--place", `${100 * (place + 0.5) / names.length}%`);
  return node;
}

function levelPart({ level, decisions, decisions_needed, by_match, left_out, pending }, levels) {
  const names = [...levels.values()];
  const [lower, upper] = level?.bots.map((bot) => levels.get(bot)) ?? [];
  const reasons = Object.entries(left_out).map(([reason, count]) => h("li", plural(count, ...LEFT_OUT[reason])));
  const needed = decisions_needed - decisions;
  return h(
    "div.stack",
    level
      ? [
        h(
          "div",
          h("p.level", upper ? `You play between ${lower} and ${upper}.` : `You play at the ${lower} level.`),
          h(
            "p.muted",
            level.trend && `${TRENDS[level.trend]} `,
            `This is from your last ${decisions} choices of tile.`,
          ),
        ),
        by_match.length > 2 ? ladder(names, level.place, by_match) : scale(names, level.place),
      ]
      : h(
        "div",
        h(
          "p",
          plural(
            needed,
            "Your level shows after 1 more choice of tile.",
            "Your level shows after # more choices of tile.",
          ),
        ),
        h("progress", { value: decisions, max: decisions_needed, "aria-label": "Choices so far" }),
      ),
    pending > 0 && h("p.muted", plural(pending, "Grading 1 more round…", "Grading # more rounds…")),
    reasons.length > 0 && h("div.muted", h("p", "Left out of your level:"), h("ul", reasons)),
  );
}

function advicePart({ costliest, mistakes_left, suggested_bot }, profile, levels, play) {
  const link = (href, label, detail) => h("a.button", { href }, h("span", label, h("span.muted", detail)));
  const suggested = levels.get(suggested_bot);
  return h(
    "div.stack",
    costliest && h(
      "div.note",
      h("p.muted", "The mistake that costs you most"),
      h("h3", costliest.title),
      h("p", `You made it ${costliest.times} times. ${costliest.advice}`),
      h("a.button", { href: `/learn/${costliest.lesson}` }, "Take the lesson"),
    ),
    h(
      "div.next-steps",
      suggested && h(
        "button",
        { onclick: attempt(() => play(suggested_bot)) },
        h("span", `Take on ${suggested}`, h("span.muted", "It should be close")),
      ),
      mistakes_left > 0 && link("/practice?theme=mistakes", "Your mistakes", `${mistakes_left} to put right`),
      link("/practice?theme=daily", "Daily puzzle", profile.daily_done ? "Done for today" : "The same for all"),
      link("/practice", "Practice", profile.puzzles_tried ? `Puzzle rating ${profile.rating}` : "Puzzles and a drill"),
    ),
  );
}

/** `play(bot)` starts a match. The card is an extra: if the server cannot give it, the page does without. */
export async function showYourPlay(slot, info, play) {
  const levels = new Map(info.bots.filter((bot) => bot.level).map((bot) => [bot.name, bot.level]));
  const profile = await api("/player").catch(() => null);
  if (!profile) return;
  await followProgress((progress) => {
    const hasPlayed = progress.decisions + progress.pending + Object.keys(progress.left_out).length > 0;
    slot.hidden = false;
    refill(
      slot,
      h(
        "div.row.wrap",
        h("h2.grow", "Your play"),
        h("button.quiet", { onclick: attempt(showDevices) }, "Other devices"),
      ),
      h(
        "div.your-play",
        hasPlayed ? levelPart(progress, levels) : h("p.muted", "Play a match, and your level will show here."),
        advicePart(progress, profile, levels, play),
      ),
    );
  });
}
