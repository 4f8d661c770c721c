// Setting up any table: who sits where, and the house rules.
import { field, form, segments, select } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { gameOf } from "../ui/games.js";
import { HAS_SERVER } from "../ui/host.js";
import { t } from "../ui/language.js";
import { nameIn, nameInput, ownName } from "../ui/names.js";
import { rulesForm } from "../ui/rules-form.js";
import { goToTable } from "../ui/secrets.js";
import { remember } from "../ui/storage.js";
import { areAllied, botLabel, YOU } from "../ui/words.js";
import * as api from "./api.js";

/** To begin with, the other seats go to friends or else to the bots of the player's `choices`. */
export function showNewGame(choices, isForFriends) {
  const { info, targets } = choices;
  let { rules } = choices;
  const name = nameInput({ value: ownName(), autocomplete: "nickname" });
  const kinds = [
    ...info.bots.map((bot) => [bot.name, botLabel(bot)]),
    ...HAS_SERVER ? [["human", t("A friend, by link")]] : [],
    ["here", t("A friend on this device")],
  ];
  const others = [2, 3, 4].map((place) => ({
    kind: select(
      { onchange: () => draw() },
      kinds,
      isForFriends ? (HAS_SERVER ? "human" : "here") : choices.othersIn(choices.rules)[place - 2],
    ),
    name: nameInput({ required: true }),
    place,
  }));
  const count = h("div");
  const seats = h("div.stack");
  const start = h("button.primary");
  let sides = [];
  function accept(checked) {
    if (checked.rules.players !== rules.players) drawCount(checked.rules.players);
    ({ rules, sides } = checked);
    draw();
  }
  const house = rulesForm(info, rules, accept, ["players"], targets);
  const seated = () => others.slice(0, rules.players - 1);
  const isInviting = () => seated().some(({ kind }) => kind.value === "human");

  function drawCount(players) {
    const pick = (players) => {
      [rules, sides] = [{ ...rules, players }, []];
      house.change({ players });
      draw();
    };
    fill(count, segments(t("Seats"), [2, 3, 4].map((players) => [players, players]), players, pick));
  }

  function draw() {
    const focused = document.activeElement;
    const seat = ({ kind, name, place }) => [
      field(
        areAllied({ sides }, 0, place - 1)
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

  async function create() {
    rules = await house.value();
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
      room: isInviting(),
      nicknames: true,
    };
    const made = await api.createTable(body);
    if (body.room) remember(`invite.${made.id}`, made.invite);
    await goToTable(made);
  }

  // The preset belongs up front.
  const preset = house.element.firstChild;
  drawCount(rules.players);
  draw();
  openDialog(
    t("New game"),
    form(
      ".stack",
      create,
      field(t("Your name"), name),
      preset,
      count,
      seats,
      !HAS_SERVER &&
        h("p.muted", t("Friends on their own phones need a computer that runs the Block Dominoes server.")),
      h("details", h("summary", t("House rules")), house.element),
      start,
    ),
  );
}
