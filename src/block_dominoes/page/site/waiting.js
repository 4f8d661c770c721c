// What the site shows in place of a screen: nothing while Python starts, or else why it cannot.
import { button } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialogs.js";
import { $, h, refill } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { addMasthead } from "../ui/masthead.js";
import * as api from "./api.js";
import { onState, shell } from "./state.js";
import { savedDataOpener } from "./your-data.js";

const again = () => button(t("Try again"), () => parent.location.reload(), ".primary");

async function startAfresh() {
  const warning = t("The damaged matches, score sheets and progress are deleted. This cannot be undone.");
  if (!await confirmDialog(t("Start afresh?"), warning, t("Delete"))) return;
  await api.startAfresh();
  shell.reopen();
}

const OBSTACLES = {
  elsewhere: () => [
    t("Open in another tab"),
    t("Block Dominoes runs in one tab at a time. All that you have played is saved, and you can go on here."),
    button(t("Go on here"), shell.takeOver, ".primary"),
    h("p.muted", t("If that does not work, close the other tab or the installed app.")),
  ],
  failed: () => [
    t("Block Dominoes could not start"),
    t("Close some other tabs, and try again. If it still fails, this browser may be too old. Nothing that was saved has been changed."),
    again(),
  ],
  no_room: () => [t("No room on this device"), t("Nothing that was saved has been changed."), again()],
  newer_store: () => [
    t("An update is needed"),
    t("Your data was saved by a newer version, and has not been changed. Go online, and try again."),
    again(),
  ],
  damaged_store: () => [
    t("Your data is damaged"),
    t("It has not been changed. You can open a file from Save my data, or start afresh."),
    savedDataOpener(),
    button(t("Start afresh"), startAfresh, ".danger"),
  ],
};

let shown;
addMasthead();
onState(({ phase }) => {
  if (phase === shown) return;
  const [title, text, ...actions] = OBSTACLES[shown = phase]?.() ?? [];
  refill($("main"), title && h("div.card.stack", h("h1", title), h("p", text), actions));
});
