// The coach's ideas, which lead to their lessons.
import { h } from "../dom.js";
import { t, tc } from "../language.js";
import { unbroken } from "./move-text.js";

export const lessonAddress = ({ lesson, game }) => `/learn/${lesson}?game=${game}`;

/** What lies a tap behind a reason: its figures, and the way to the lesson on its idea. */
export const figuresOf = ({ figures, idea }) =>
  figures && h(
    "details.why",
    { ontoggle: ({ target }) => target.open && target.scrollIntoView({ block: "nearest" }) },
    h("summary", idea && [h("b", idea.title), " · "], tc("of a reason", "Figures")),
    h("p", unbroken(figures)),
    idea && h("a.button", { href: lessonAddress(idea) }, t("Take the lesson")),
  );
