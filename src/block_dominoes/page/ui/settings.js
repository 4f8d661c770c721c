// The player's preferences. Importing this applies the theme.
import { checkbox, field, segments } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";
import { chooseLanguage, chosenLanguage } from "./language-choice.js";
import { languages, t, tc } from "./language.js";
import { recall, remember } from "./storage.js";

const PACES = [[1600, tc("pace", "Slow")], [900, tc("pace", "Steady")], [450, tc("pace", "Quick")], [
  0,
  tc("pace", "Instant"),
]];
const THEMES = [["", t("Automatic")], ["light", tc("theme", "Light")], ["dark", tc("theme", "Dark")]];

export const settings = { pace: 900, sound: true, theme: "", shortcuts: true, guard: true, auto: false, notify: false };

function refresh() {
  Object.assign(settings, recall("settings"));
  document.documentElement.style.colorScheme = settings.theme;
}
refresh();
addEventListener("storage", refresh);

// Another tab may have changed the others.
export const setter = (name) => (value) => {
  remember("settings", { ...recall("settings"), [name]: value });
  refresh();
};

/** It comes first, under a globe, and names each language in its own words, for those who cannot read the rest. */
function languageChoice() {
  const option = ([value, name]) =>
    h("option", { value, lang: value || null, selected: value === chosenLanguage() }, name);
  const options = [["", t("Same as the browser")], ...Object.entries(languages)];
  const select = h("select", { onchange: () => chooseLanguage(select.value) }, options.map(option));
  return field(h("span.row", icon("globe"), t("Language")), select);
}

export const showLanguages = () => openDialog(t("Language"), languageChoice());

export const showSettings = () =>
  openDialog(
    t("Settings"),
    languageChoice(),
    segments(t("Pace of turns"), PACES, settings.pace, setter("pace")),
    segments(t("Theme"), THEMES, settings.theme, setter("theme")),
    h(
      "div",
      checkbox(t("Sounds and vibration"), settings.sound, setter("sound")),
      checkbox(t("Against bots, play my only move for me"), settings.auto, setter("auto")),
      checkbox(t("Single-key shortcuts"), settings.shortcuts, setter("shortcuts")),
      checkbox(t("Ignore accidental taps"), settings.guard, setter("guard")),
    ),
  );
