// On every screen of the site: how far Python has got, and a warning when nothing can be saved.
import { fill, h } from "../ui/dom.js";
import { numberLocale, t } from "../ui/language.js";
import { onState } from "./state.js";

const megabytes = (bytes) =>
  (bytes / 2 ** 20).toLocaleString(numberLocale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

function words({ phase, isStalled }) {
  if (isStalled) return t("No connection. The download goes on when there is one.");
  return { fetching: t("Downloading the game. This happens once."), starting: t("Getting ready…") }[phase] ?? "";
}

// The figures are kept from screen readers' announcements, which they would flood.
const [said, figures, bar] = [
  h("p", { "aria-live": "polite" }),
  h("small"),
  h("progress", { "aria-label": t("Download") }),
];
const panel = document.body.appendChild(h("aside.readying", { "aria-label": t("Getting ready…") }, said, bar, figures));

onState((state) => {
  const { phase, done, total, isAwaited } = state;
  panel.hidden = !words(state);
  panel.classList.toggle("awaited", isAwaited);
  if (said.textContent !== words(state)) fill(said, words(state));
  bar.hidden = figures.hidden = phase !== "fetching";
  if (bar.hidden) return;
  Object.assign(bar, { max: total, value: done });
  fill(figures, t("{done} of {all} MB", { done: megabytes(done), all: megabytes(total) }));
});

const warning = h("p.unsaved", { role: "alert" });
document.body.prepend(warning);

onState(({ isKept, isFull }) => {
  const text = !isKept
    ? t("Nothing is saved in this window, which may be a private one.")
    : isFull
    ? t("This device has no room left, so nothing new can be saved. Free some space, and try again.")
    : "";
  if (warning.textContent !== text) fill(warning, text);
  warning.hidden = !text;
});
