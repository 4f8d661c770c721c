// Writing a round in short: who went out, and what the others had left, as counts or tiles.
import { segments } from "../shared/controls.js";
import { openDialog } from "../shared/dialogs.js";
import { fill, h, refill } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { recall, remember } from "../shared/storage.js";
import { tileRow } from "../shared/tiles.js";
import { button, prose, tilePicker, toggled } from "./controls.js";

const pips = (tiles) => tiles.reduce((sum, [high, , low]) => sum + +high + +low, 0);

/** `out` is the seat that went out, or -1 for a block. What `round` holds already is filled in. */
export function enterRound(keeper, round, out = round.left.findIndex((held) => held?.length === 0)) {
  const { names, rules, most_pips } = keeper.state;
  const [hands, pad, fines, problem] = [
    h("div.stack.hands"),
    h("div"),
    h("div.row.wrap"),
    h("p.error", { role: "alert" }),
  ];
  const tiles = names.map((_, seat) => Array.isArray(round.left[seat]) ? round.left[seat] : []);
  const charges = [...round.charges];
  const after = (seat) => (seat + 1) % names.length === out ? after(seat + 1) : (seat + 1) % names.length;
  let [active, byTiles, isFresh] = [after(-1), recall("by-tiles", false), true];
  const inputs = names.map((name, seat) =>
    h("input", {
      "aria-label": `Pips that ${name} had left`,
      inputmode: "none",
      maxlength: 3,
      value: tiles[seat].length ? pips(tiles[seat]) : String(round.left[seat] ?? ""),
      onfocus: () => active === seat || choose(seat),
      oninput: () => (tiles[seat] = [], isFresh = false, draw()),
      onkeydown({ key }) {
        if (key === "Enter") save.click();
      },
    })
  );

  function choose(seat) {
    [active, isFresh] = [seat, true];
    draw();
    if (document.activeElement.matches(".hands input")) inputs[seat].focus();
  }

  function press(key) {
    const input = inputs[active];
    input.value = key === "⌫" ? input.value.slice(0, -1) : ((isFresh ? "" : input.value) + key).slice(0, 3);
    [tiles[active], isFresh] = [[], false];
    // A count that can take no more digits moves on by itself, so none needs more than two taps.
    const isFull = input.value.length > 1 && input.value * 10 > most_pips;
    if (isFull && !inputs[after(active)].value) choose(after(active));
    else draw();
  }

  function pick(tile) {
    tiles[active] = toggled(tiles[active], tile);
    inputs[active].value = tiles[active].length ? pips(tiles[active]) : "";
    draw();
  }

  function draw() {
    rows.forEach((row, seat) => {
      row.hidden = seat === out;
      row.classList.toggle("active", seat === active);
      fill(row.children[1], tileRow(tiles[seat], { upright: true }));
    });
    const next = button("Next", () => choose(after(active)), "", { hidden: after(active) === active });
    const key = (text) => button(text, () => press(text), "", { "aria-label": text === "⌫" && "Delete a digit" });
    const look = (tile) => ({
      "aria-pressed": String(tiles[active].includes(tile)),
      disabled: tiles.some((held, seat) => seat !== active && seat !== out && held.includes(tile)),
    });
    // On a phone the hands may have scrolled away, so the picker says whose it fills.
    const picker = () => tilePicker(rules.top, pick, look, [h("b", `${names[active]}’s tiles`), next]);
    refill(pad, byTiles ? picker() : h("div.keypad", [..."12345⌫67890"].map(key), next));
    const fine = (name, seat) => button(`Charge ${name}`, () => (charges.push({ kind: "penalty", seat }), draw()));
    const fined = ({ seat, value }, at) =>
      button(
        [`${names[seat]} −${value ?? rules.penalty}`, icon("close")],
        () => (charges.splice(at, 1), draw()),
        ".danger",
      );
    const free = h("p.muted", "This table agreed that the player must play, at no cost. Rules can change that.");
    refill(fines, charges.map(fined), rules.false_pass === "deduct" ? names.map(fine) : free);
  }

  const finish = (...edit) =>
    keeper.edit(round, ...edit).then(() => dialog.close(), (error) => fill(problem, prose(error.message)));
  const save = button("Save the round", () => {
    const lacking = inputs.findIndex((input, seat) => seat !== out && !/^\d+$/.test(input.value.trim()));
    if (lacking >= 0) return choose(lacking), fill(problem, `What had ${names[lacking]} left?`);
    const held = (seat) => seat === out ? [] : tiles[seat].length ? tiles[seat] : +inputs[seat].value;
    return finish([...names.map((_, seat) => ({ kind: "left", seat, value: held(seat) })), ...charges]);
  }, ".primary.grow");

  const rows = names.map((name, seat) => h("label.row", h("b", name), h("span.grow"), inputs[seat]));
  const endings = [...names.map((name, seat) => [seat, name]), [-1, "Nobody"]];
  const dialog = openDialog(
    `Round ${round.index + 1}`,
    segments("Who went out", endings, out, (seat) => (out = seat, choose(after(-1)))),
    fill(hands, rows),
    segments(
      "Enter",
      [[false, "A count"], [true, "Tiles"]],
      byTiles,
      (value) => (remember("by-tiles", byTiles = value), draw()),
    ),
    pad,
    h("details", { open: charges.length > 0 }, h("summary", "A false pass was caught"), fines),
    h(
      "div.stack.saving",
      problem,
      h("div.row", !round.is_new && button("Delete", () => finish([], "delete"), ".danger"), save),
    ),
  );
  draw();
  inputs[active].select();
}
