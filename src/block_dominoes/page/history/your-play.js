// A card with the player's level, their costliest kind of mistake, and what to practise.
import { queryOf } from "../ui/address.js";
import { lessonAddress } from "../ui/coach/ideas.js";
import { button, linkButton, select } from "../ui/controls.js";
import { h, refill, svg } from "../ui/dom.js";
import { HAS_SERVER, history } from "../ui/host.js";
import { t, tc, tn } from "../ui/language.js";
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

function towardsALevel(decisions, needed) {
  if (needed === null) return h("p", t("This game has no choices to give a level by."));
  const promise = tn(
    "Your level in this game shows after {count} more choice of tile, made without help.",
    "Your level in this game shows after {count} more choices of tile, made without help.",
    needed - decisions,
  );
  return h("div", h("p", promise), h("progress", { value: decisions, max: needed, "aria-label": t("Choices so far") }));
}

/** The matches won and lost against each level that has been met. */
function recordPart({ record }, levels) {
  const met = record.filter(({ won, lost }) => won + lost);
  const heads = [t("Matches against"), tc("matches", "Won"), tc("matches", "Lost")];
  const row = ({ bot, won, lost }) => h("tr", h("th", { scope: "row" }, levels.get(bot)), h("td", won), h("td", lost));
  const head = h("thead", h("tr", heads.map((text) => h("th", { scope: "col" }, text))));
  return met.length > 0 && h("table.sheet.record", head, h("tbody", met.map(row)));
}

function levelPart(progress, levels) {
  const { level, decisions, decisions_needed, by_match, left_out, pending } = progress;
  const names = [...levels.values()];
  const nearest = level?.bots.map((bot) => levels.get(bot));
  const reasons = Object.entries(left_out).map(([reason, count]) => h("li", LEFT_OUT[reason](count)));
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
      : !pending && towardsALevel(decisions, decisions_needed),
    pending > 0 && h("p.muted", tn("Grading {count} more round…", "Grading {count} more rounds…", pending)),
    recordPart(progress, levels),
    reasons.length > 0 && h("div.muted", h("p", t("Left out of your level:")), h("ul", reasons)),
  );
}

function advicePart({ game, games, rules, costliest, mistakes_left, suggested_bot }, profile, levels, play) {
  const detailed = (label, detail) => h("span", label, h("span.muted", detail));
  const link = (href, label, detail) => linkButton(detailed(label, detail), href);
  const suggested = levels.get(suggested_bot);
  return h(
    "div.stack",
    costliest && h(
      "div.note",
      h("p.muted", t("The idea that you lose most by missing")),
      h("h3", costliest.title),
      h("p", tn("You missed it once.", "You missed it {count} times.", costliest.times), " ", costliest.advice),
      linkButton(t("Take the lesson"), lessonAddress(costliest)),
    ),
    h(
      "div.next-steps",
      suggested &&
        button(
          detailed(t("Take on {level}", { level: suggested }), t("It should be close")),
          () => play(suggested_bot, rules),
        ),
      mistakes_left > 0 &&
        link(
          `/practice${queryOf({ theme: "mistakes", of: game.id })}`,
          t("Your mistakes"),
          tn("{count} to put right", "{count} to put right", mistakes_left),
        ),
      link(
        "/practice?theme=daily",
        t("Daily puzzle"),
        profile.daily_done ? t("Done for today") : t("The same for all"),
      ),
      link(
        `/practice${queryOf({ game: games.length ? game.preset : null })}`,
        t("Practice"),
        profile.puzzles_tried
          ? t("Puzzle rating {rating}", { rating: number(profile.rating) })
          : t("Puzzles and a drill"),
      ),
    ),
  );
}

/** `play(bot, rules)` starts a match. The card is an extra: if the server cannot give it, the page does without. */
export async function showYourPlay(slot, info, play) {
  const levels = new Map(info.bots.filter((bot) => bot.level).map((bot) => [bot.name, bot.level]));
  const profile = await api.player().catch(() => null);
  if (!profile) return;
  let asked = 0;
  function show(game) {
    const mine = ++asked;
    if (game) history.replaceState({ game }, ""); // so that Back and a reload return to it
    return followProgress((progress) => mine === asked && draw(progress), game);
  }
  function draw(progress) {
    const { game, games } = progress, options = games.map(({ id, label }) => [id, label]);
    const picker = games.length > 1
      ? select({ "aria-label": t("Game"), onchange: ({ target }) => show(target.value) }, options, game.id)
      : games.length > 0 && h("h3", game.label);
    slot.hidden = false;
    refill(
      slot,
      h(
        "div.row.wrap",
        h("h2.grow", t("Your play")),
        HAS_SERVER && button(t("Other devices"), showDevices, ".quiet"),
      ),
      picker,
      h(
        "div.your-play",
        games.length ? levelPart(progress, levels) : h("p.muted", t("Play a match, and your level will show here.")),
        advicePart(progress, profile, levels, play),
      ),
    );
  }
  await show(history.state?.game);
}
