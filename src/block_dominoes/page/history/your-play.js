// A card with the player's level, their costliest kind of mistake, and what to practise.
import { button, linkButton } from "../ui/controls.js";
import { h, refill, svg } from "../ui/dom.js";
import { HAS_SERVER } from "../ui/host.js";
import { t, tn } from "../ui/language.js";
import { followProgress } from "../ui/progress.js";
import { listed, number, series, when } from "../ui/words.js";
import * as api from "./api.js";
import { showDevices } from "./devices.js";

const TRENDS = {
  rising: t("Your level is rising."),
  steady: t("Your level is steady."),
  falling: t("Your level has slipped lately."),
};
const LEFT_OUT = {
  take_back: (count) => tn("{count} round with a take-back", "{count} rounds with a take-back", count),
  hints: (count) => tn("{count} round played with hints", "{count} rounds played with hints", count),
  stand_in: (count) => tn("{count} round that was played for you", "{count} rounds that were played for you", count),
  shared_device: (count) => tn("{count} round on a shared device", "{count} rounds on a shared device", count),
  seen_before: (count) =>
    tn("{count} round replayed or opened from a record", "{count} rounds replayed or opened from a record", count),
  other_game: (count) =>
    tn("{count} round of a game with no level scale", "{count} rounds of games with no level scale", count),
};

/** The levels as steps, with the player's place after each match as a line across them. */
function ladder(names, place, matches) {
  const [left, right, top, step] = [76, 310, 12, 22];
  const y = (place) => top + step * (names.length - 1 - place);
  const x = (index) => left + 10 + (right - left - 10) * index / (matches.length - 1);
  const dot = (match, index) =>
    svg("circle", { cx: x(index), cy: y(match.place), r: 2.5 }, svg("title", when(1000 * match.updated)));
  const label = t("Your level after each match: {levels}", {
    levels: series(matches.map(({ place }) => names[Math.round(place)])),
  });
  return svg(
    "svg.plot.ladder",
    { viewBox: "0 0 320 112", role: "img", "aria-label": label },
    names.map((name, at) => [
      svg("path.rule", { d: `M${left} ${y(at)}H${right}` }),
      svg("text", { x: left - 8, y: y(at) + 4 }, name),
    ]),
    svg("path.line", { d: `M${matches.map((match, index) => `${x(index)} ${y(match.place)}`).join("L")}` }),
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
  const nearest = level?.bots.map((bot) => levels.get(bot));
  const reasons = Object.entries(left_out).map(([reason, count]) => h("li", LEFT_OUT[reason](count)));
  const needed = decisions_needed - decisions;
  return h(
    "div.stack",
    level
      ? [
        h(
          "div",
          h(
            "p.level",
            nearest.length > 1
              ? t("You play between {levels}.", { levels: listed(nearest) })
              : t("You play at the {level} level.", { level: nearest[0] }),
          ),
          h(
            "p.muted",
            level.trend && `${TRENDS[level.trend]} `,
            tn("This is from your last choice of tile.", "This is from your last {count} choices of tile.", decisions),
          ),
        ),
        by_match.length > 2 ? ladder(names, level.place, by_match) : scale(names, level.place),
      ]
      : h(
        "div",
        h(
          "p",
          tn(
            "Your level shows after {count} more choice of tile.",
            "Your level shows after {count} more choices of tile.",
            needed,
          ),
        ),
        h("progress", { value: decisions, max: decisions_needed, "aria-label": t("Choices so far") }),
      ),
    pending > 0 && h("p.muted", tn("Grading {count} more round…", "Grading {count} more rounds…", pending)),
    reasons.length > 0 && h("div.muted", h("p", t("Left out of your level:")), h("ul", reasons)),
  );
}

function advicePart({ costliest, mistakes_left, suggested_bot }, profile, levels, play) {
  const detailed = (label, detail) => h("span", label, h("span.muted", detail));
  const link = (href, label, detail) => linkButton(detailed(label, detail), href);
  const suggested = levels.get(suggested_bot);
  return h(
    "div.stack",
    costliest && h(
      "div.note",
      h("p.muted", t("The mistake that costs you most")),
      h("h3", costliest.title),
      h("p", tn("You made it once.", "You made it {count} times.", costliest.times), " ", costliest.advice),
      linkButton(t("Take the lesson"), `/learn/${costliest.lesson}`),
    ),
    h(
      "div.next-steps",
      suggested &&
        button(
          detailed(t("Take on {level}", { level: suggested }), t("It should be close")),
          () => play(suggested_bot),
        ),
      mistakes_left > 0 &&
        link(
          "/practice?theme=mistakes",
          t("Your mistakes"),
          tn("{count} to put right", "{count} to put right", mistakes_left),
        ),
      link(
        "/practice?theme=daily",
        t("Daily puzzle"),
        profile.daily_done ? t("Done for today") : t("The same for all"),
      ),
      link(
        "/practice",
        t("Practice"),
        profile.puzzles_tried
          ? t("Puzzle rating {rating}", { rating: number(profile.rating) })
          : t("Puzzles and a drill"),
      ),
    ),
  );
}

/** `play(bot)` starts a match. The card is an extra: if the server cannot give it, the page does without. */
export async function showYourPlay(slot, info, play) {
  const levels = new Map(info.bots.filter((bot) => bot.level).map((bot) => [bot.name, bot.level]));
  const profile = await api.player().catch(() => null);
  if (!profile) return;
  await followProgress((progress) => {
    const hasPlayed = progress.decisions + progress.pending + Object.keys(progress.left_out).length > 0;
    slot.hidden = false;
    refill(
      slot,
      h(
        "div.row.wrap",
        h("h2.grow", t("Your play")),
        HAS_SERVER && button(t("Other devices"), showDevices, ".quiet"),
      ),
      h(
        "div.your-play",
        hasPlayed ? levelPart(progress, levels) : h("p.muted", t("Play a match, and your level will show here.")),
        advicePart(progress, profile, levels, play),
      ),
    );
  });
}
