// Setting up any table: who sits where, and the house rules.
import { enterTable } from "../ui/transport.js";
import { field, segments, select } from "../ui/controls.js";
import { attempt, openDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { gameOf } from "../ui/games.js";
import { t } from "../ui/language.js";
import { nameIn, nameInput, ownName } from "../ui/names.js";
import { rulesForm } from "../ui/rules-form.js";
import { remember } from "../ui/storage.js";
import { botLabel, YOU } from "../ui/words.js";

/** To begin with, the other seats go to friends or else to the `bot`. `targets` are the player's own. */
export function showNewGame(info, rules, bot, { isForFriends, targets }) {
  const name = nameInput({ value: ownName(), autocomplete: "nickname" });
  const kinds = [
    ...info.bots.map((bot) => [bot.name, botLabel(bot)]),
    ["human", t("A friend, by link")],
    ["here", t("A friend on this device")],
  ];
  const others = [2, 3, 4].map((place) => ({
    kind: select({ onchange: () => draw() }, kinds, isForFriends ? "human" : bot),
    name: nameInput({ required: true }),
    place,
  }));
  const count = h("div");
  const seats = h("div.stack");
  const start = h("button.primary");
  const form = rulesForm(
    info,
    rules,
    (checked) => {
      if (checked.players !== rules.players) drawCount(checked.players);
      rules = checked;
      draw();
    },
    ["players"],
    targets,
  );
  const seated = () => others.slice(0, rules.players - 1);
  const isInviting = () => seated().some(({ kind }) => kind.value === "human");

  function drawCount(players) {
    const pick = (players) => {
      rules = { ...rules, players, teams: false };
      form.change({ players });
      draw();
    };
    fill(count, segments(t("Seats"), [2, 3, 4].map((players) => [players, players]), players, pick));
  }

  function draw() {
    const focused = document.activeElement;
    const seat = ({ kind, name, place }) => [
      field(
        rules.teams && place === 3
          ? t("Seat {seat}, your partner", { seat: place })
          : t("Seat {seat}", { seat: place }),
        kind,
      ),
      kind.value === "here" && field(t("Name in seat {seat}", { seat: place }), name),
    ];
    fill(seats, seated().map(seat));
    name.required = seated().some(({ kind }) => ["human", "here"].includes(kind.value));
    fill(start, isInviting() ? t("Invite friends") : t("Start the match"));
    focused.focus();
  }

  const create = attempt(async () => {
    rules = await form.value();
    const companions = seated().filter(({ kind }) => kind.value === "here");
    const [own, ...theirs] = [name, ...companions.map(({ name }) => name)].map(nameIn);
    if (!name.form.reportValidity()) return;
    remember("name", own);
    if (gameOf(info, rules)) remember("game", gameOf(info, rules).name);
    const body = {
      rules,
      name: own || YOU,
      seats: ["human", ...seated().map(({ kind }) => kind.value === "here" ? "human" : kind.value)],
      companions: theirs,
      companion_seats: companions.map(({ place }) => place - 1),
      lobby: isInviting(),
      nicknames: true,
    };
    await enterTable("/tables", { body });
  });

  // The preset belongs up front.
  const preset = form.element.firstChild;
  drawCount(rules.players);
  draw();
  openDialog(
    t("New game"),
    h(
      "form.stack",
      { onsubmit: (event) => (event.preventDefault(), create()) },
      field(t("Your name"), name),
      preset,
      count,
      seats,
      h("details", h("summary", t("House rules")), form.element),
      start,
    ),
  );
}
