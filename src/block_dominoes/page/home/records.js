// Opening a record from a file, with everybody in the seat that they had.
import { api, enterTable } from "../ui/transport.js";
import { field, select } from "../ui/controls.js";
import { attempt, openDialog } from "../ui/dialogs.js";
import { h, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/language.js";
import { botLabel, shownName } from "../ui/words.js";

const enter = (body, query = []) => enterTable(`/records?${new URLSearchParams(query)}`, { body }, "/replay/");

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
  const open = attempt(() => enter(body, [["seat", own.value], ...choosers.map(({ value }) => ["seats", value])]));
  draw();
  openDialog(
    t("Who plays?"),
    h(
      "form.stack",
      { onsubmit: (event) => (event.preventDefault(), open()) },
      field(t("Which player are you?"), own),
      others,
      h("button.primary", t("Open the match")),
    ),
  );
}

export function recordOpener(info) {
  const open = attempt(async (body) => {
    picker.value = "";
    const preview = await api("/records/preview", { body });
    const isClear = !preview.seats.includes(null) && preview.seats.filter((it) => it === "human").length === 1;
    await (isClear ? enter(body) : askWhoPlays(info, body, preview));
  });
  const onchange = () => picker.files.length && open(picker.files[0]);
  const picker = h("input", { type: "file", accept: ".json,.jsonl", hidden: true, onchange });
  return [h("button.quiet", { onclick: () => picker.click() }, icon("upload"), t("Open a record")), picker];
}
