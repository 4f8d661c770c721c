// The player's preferences. Importing this applies the theme.
import { checkbox, segments } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { recall, remember } from "./storage.js";

const PACES = [[1600, "Slow"], [900, "Steady"], [450, "Quick"], [0, "Instant"]];
const THEMES = [["", "Automatic"], ["light", "Light"], ["dark", "Dark"]];

export const settings = { pace: 900, sound: true, theme: "", shortcuts: true, guard: true };

function refresh() {
  Object.assign(settings, recall("settings"));
  document.documentElement.style.colorScheme = settings.theme;
}
refresh();
addEventListener("storage", refresh);

// Another tab may have changed the others.
const setter = (name) => (value) => {
  remember("settings", { ...recall("settings"), [name]: value });
  refresh();
};

export const showSettings = () =>
  openDialog(
    "Settings",
    segments("Pace of turns", PACES, settings.pace, setter("pace")),
    segments("Theme", THEMES, settings.theme, setter("theme")),
    h(
      "div",
      checkbox("Sounds", settings.sound, setter("sound")),
      checkbox("Single-key shortcuts", settings.shortcuts, setter("shortcuts")),
      checkbox("Ignore accidental taps", settings.guard, setter("guard")),
    ),
  );
