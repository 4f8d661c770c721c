// Setting up any table: who sits where, and the house rules.
import { enterTable } from "../shared/api.js";
import { field, segments, select } from "../shared/controls.js";
import { attempt, openDialog } from "../shared/dialogs.js";
import { fill, h } from "../shared/dom.js";
import { rulesForm } from "../shared/rules-form.js";
import { recall, remember } from "../shared/storage.js";
import { botLabel } from "../shared/words.js";

/** `first` is who takes the other seats to begin with: "human", or else the `bot`. */
export function showNewGame(info, rules, bot, first) {
  const nameInput = (attributes) => h("input", { maxlength: 40, ...attributes });
  const name = nameInput({ value: recall("name"), autocomplete: "nickname" });
  const kinds = [
    ...info.bots.map(({ name }) => [name, botLabel(name)]),
    ["human", "A friend, by link"],
    ["here", "A friend on this device"],
  ];
  const others = [2, 3, 4].map((place) => ({
    kind: select({ onchange: () => draw() }, kinds, first === "human" ? first : bot),
    name: nameInput({ required: true }),
    place,
  }));
  const count = h("div");
  const seats = h("div.stack");
  const start = h("button.primary");
  const form = rulesForm(info, rules, (checked) => {
    if (checked.players !== rules.players) drawCount(checked.players);
    rules = checked;
    draw();
  }, ["players"]);
  const seated = () => others.slice(0, rules.players - 1);
  const isInviting = () => seated().some(({ kind }) => kind.value === "human");

  function drawCount(players) {
    const pick = (players) => {
      rules = { ...rules, players, teams: false };
      form.change({ players });
      draw();
    };
    fill(count, segments("Seats", [2, 3, 4].map((players) => [players, players]), players, pick));
  }

  function draw() {
    const focused = document.activeElement;
    const seat = ({ kind, name, place }) => [
      field(`Seat ${place}${rules.teams && place === 3 ? ", your partner" : ""}`, kind),
      kind.value === "here" && field(`Name in seat ${place}`, name),
    ];
    fill(seats, seated().map(seat));
    name.required = seated().some(({ kind }) => ["human", "here"].includes(kind.value));
    fill(start, isInviting() ? "Invite friends" : "Start the match");
    focused.focus();
  }

  const create = attempt(async () => {
    rules = await form.value();
    remember("name", name.value.trim());
    const body = {
      rules,
      name: name.value.trim() || "You",
      seats: ["human", ...seated().map(({ kind }) => kind.value === "here" ? "human" : kind.value)],
      companions: seated().filter(({ kind }) => kind.value === "here").map(({ name }) => name.value.trim()),
      lobby: isInviting(),
    };
    await enterTable("/tables", { body });
  });

  // The preset belongs up front.
  const preset = form.element.firstChild;
  drawCount(rules.players);
  draw();
  openDialog(
    "New game",
    h(
      "form.stack",
      { onsubmit: (event) => (event.preventDefault(), create()) },
      h("div.fields", field("Your name", name), preset),
      count,
      seats,
      h("details", h("summary", "House rules"), form.element),
      start,
    ),
  );
}
