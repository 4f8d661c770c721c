// Opening a record from a file, with everybody in the seat that they had.
import { field, form, select } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { h, refill } from "../ui/dom.js";
import { fileButton } from "../ui/files.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/language.js";
import { goToTable } from "../ui/secrets.js";
import { botLabel, shownName } from "../ui/words.js";
import * as api from "./api.js";

const enter = async (file, seating) => goToTable(await api.openRecord(file, seating), "/replay/");

/** Ask which player the user is and, if the match goes on, who plays the others. */
function askWhoPlays(info, body, { names, seats, likely_seats, is_over }) {
  const players = [...info.bots.map((bot) => [bot.name, botLabel(bot)]), ["human", t("A friend on this device")]];
  const likely = (seat) => seats[seat] ?? (likely_seats[seat] !== "human" && likely_seats[seat] || info.default_bot);
  const choosers = names.map((_, seat) => select({}, players, likely(seat)));
  const others = h("div.stack");
  const draw = () =>
    refill(
      others,
      names.map((name, seat) => !is_over && seat !== own.selectedIndex && field(shownName(name), choosers[seat])),
    );
  const own = select({ onchange: draw }, [...names.map(shownName).entries()], likely_seats.indexOf("human"));
  const open = () => enter(body, { seat: own.value, seats: choosers.map(({ value }) => value) });
  draw();
  const start = h("button.primary", t("Open the match"));
  openDialog(t("Who plays?"), form(".stack", open, field(t("Which player are you?"), own), others, start));
}

export function recordOpener(info) {
  async function open(body) {
    const preview = await api.previewRecord(body);
    const isClear = !preview.seats.includes(null) && preview.seats.filter((it) => it === "human").length === 1;
    await (isClear ? enter(body) : askWhoPlays(info, body, preview));
  }
  return fileButton([icon("upload"), t("Open a record")], open, ".quiet", ".json,.jsonl");
}
