// How the guided round and a lesson of the course differ: where their steps come from, and where they lead.
import { api } from "../ui/transport.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { remember } from "../ui/storage.js";
import { finishLesson } from "./finished.js";

const link = (href, label, kind = "") => h(`a.button.grow${kind}`, { href }, label);
const stopOffering = () => remember("guided", true);

export const guidedRound = {
  /** It is one round, so each turn leads straight into the next. */
  flows: true,
  load: (step, ends) => api(`/guided-round/${step}?${new URLSearchParams(ends.map((end) => ["end", end]))}`),
  exit: () => h("a.button.quiet", { href: "/", onclick: stopOffering }, t("Skip")),
  finish: stopOffering,
  cheer: t("You know how to play"),
  onward: () => [link("/", t("Play your first match"), ".primary"), link("/learn", t("Take the course"))],
};

export const lessonOfCourse = (id) => ({
  flows: false,
  load: (step) => api(`/lessons/${id}/${step}`),
  exit: () => h("a.button.quiet", { href: "/learn" }, t("Lessons")),
  finish: () => finishLesson(id),
  cheer: t("Lesson finished"),
  onward: ({ next_lesson: next }) =>
    next
      ? [link(`/learn/${next.id}`, t("Next: {title}", next), ".primary"), link("/learn", t("All lessons"))]
      : [link("/", t("Play a match"), ".primary"), link("/practice", t("Solve puzzles"))],
});
