// How the guided round and a lesson of the course differ: where their steps come from, and where they lead.
import { linkButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { remember } from "../ui/storage.js";
import * as api from "./api.js";
import { finishLesson } from "./finished.js";
import { inCourse, ownGame } from "./parts.js";

const stopOffering = () => remember("guided", true);

export const guidedRound = {
  /** It is one round, so each turn leads straight into the next. */
  flows: true,
  load: api.guidedStep,
  exit: () => h("a.button.quiet", { href: "/", onclick: stopOffering }, t("Skip")),
  finish: stopOffering,
  cheer: t("You know how to play"),
  onward: () => [
    linkButton(t("Play your first match"), "/", ".grow.primary"),
    linkButton(t("Take the course"), "/learn", ".grow"),
  ],
};

export const lessonOfCourse = (id) => ({
  flows: false,
  load: (step) => api.lessonStep(id, step, ownGame()),
  exit: () => linkButton(t("Lessons"), inCourse(), ".quiet"),
  finish: () => finishLesson(id),
  cheer: t("Lesson finished"),
  onward: ({ next_lesson: next }) =>
    next
      ? [
        linkButton(t("Next: {title}", next), inCourse(next.id), ".grow.primary"),
        linkButton(t("All lessons"), inCourse(), ".grow"),
      ]
      : [linkButton(t("Play a match"), "/", ".grow.primary"), linkButton(t("Solve puzzles"), "/practice", ".grow")],
});
