// The course's contents, with a tick on each finished lesson.
import { linkButton, select } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { history } from "../ui/host.js";
import { t, tc, tn } from "../ui/language.js";
import { addMasthead } from "../ui/masthead.js";
import { recall } from "../ui/storage.js";
import { tile } from "../ui/tiles.js";
import * as api from "./api.js";
import { finishedLessons } from "./finished.js";
import { failed, inCourse, ownGame, tick, waiting } from "./parts.js";

const ORIGINS = [
  t("Tiles marked like a pair of dice were recorded in China many centuries ago."),
  t("The European game, whose set has blanks too, appeared in Italy in the 18th century, and spread from there around the world."),
  t("Block is its plainest form."),
  t("The drawing games add tiles to take when you are stuck, and the scoring games add points for the open ends, so all that you learn here is the base of those too."),
].join(" ");

function lessonLink({ id, title, summary, tile: emblem }, isFinished, isNext) {
  return h(
    "li",
    h(
      "a.card.row",
      { href: inCourse(id), "aria-current": isNext && "step" },
      h("span.emblem.felt", { "aria-hidden": "true" }, tile(emblem, { upright: true })),
      h("span.grow", h("b", title), " ", h("span.muted", summary)),
      isFinished && [tick(), h("span.sr-only", tc("lesson", "Finished"))],
    ),
  );
}

/** `choose(game)` hears another game being picked for the part on partners play. */
function contents({ parts, games }, finished, choose) {
  const lessons = parts.flatMap((part) => part.lessons);
  const count = lessons.filter(({ id }) => finished.includes(id)).length;
  const next = lessons.find(({ id }) => !finished.includes(id));
  const [href, label] = !next
    ? ["/practice", t("Solve puzzles")]
    : count || recall("guided")
    ? [inCourse(next.id), count ? t("Next: {title}", next) : t("Start the first lesson")]
    : ["/learn/start", t("Play a guided round")];
  const standing = count
    ? tn(
      "You have finished {done} of {count} lesson.",
      "You have finished {done} of {count} lessons.",
      lessons.length,
      { done: count },
    )
    : t("Each lesson takes a minute or two.");
  const picking = { "aria-label": t("Game"), onchange: ({ target }) => choose(target.value) };
  return [
    h(
      "section.welcome.felt.stack",
      h("h1", t("Learn by playing")),
      h("p", standing),
      count > 0 && h("progress", { value: count, max: lessons.length, "aria-label": t("Lessons finished") }),
      h("a.button", { href }, label),
    ),
    parts.map(({ title, game, lessons }) =>
      h(
        "section.stack",
        h("div.row.wrap", h("h2.grow", title), game in games && select(picking, Object.entries(games), game)),
        h("ol.lessons", lessons.map((it) => lessonLink(it, finished.includes(it.id), it === next))),
      )
    ),
    h(
      "section.stack.origins",
      h("h2", t("Where the game comes from")),
      h("p", ORIGINS),
      href !== "/learn/start" && linkButton(t("Play the guided round"), "/learn/start"),
    ),
  ];
}

export function showContents(main) {
  async function load() {
    try {
      const [course, finished] = await Promise.all([api.lessons(ownGame()), finishedLessons()]);
      refill(main, contents(course, finished, (game) => load(history.replaceState(null, "", `?game=${game}`))));
    } catch (error) {
      fill(main, h("div.card.stack", h("h1", t("Learn by playing")), failed(error, load)));
    }
  }
  addMasthead();
  fill(main, waiting(t("Fetching the lessons…"))).className = "page stack contents";
  // The Back button can bring the page back as it was, without the lesson that has just been finished.
  addEventListener("pageshow", (event) => event.persisted && load());
  load();
}
