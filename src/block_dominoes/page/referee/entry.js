// Writing a round in short: who went out, and what the others had left, as counts or tiles.
import { ask } from "../ui/asking.js";
import { segments } from "../ui/controls.js";
import { fill, h, refill } from "../ui/dom.js";
import { t, tc } from "../ui/language.js";
import { peopleOf } from "../ui/sides.js";
import { recall, remember } from "../ui/storage.js";
import { tileRow } from "../ui/tiles.js";
import * as api from "./api.js";
import { pressed, prose, tilePicker, toggled } from "./controls.js";
import { roundExtras } from "./extras.js";
import { NumberFields } from "./numbers.js";
import { roundDialog, withAnswers } from "./saving.js";

/** The entries of a followed round that ends with these hands. Turns that lead to that end are kept. */
async function afterTurns(keeper, round, out, hands, extras) {
  const end = round.entries.findLastIndex(({ kind }) => kind === "played") + 1;
  const isCounted = (seat) => !hands.some((hand) => hand.seat === seat && Array.isArray(hand.value));
  const turns = round.entries.filter(({ kind, seat }, at) =>
    kind === "played" || kind === "shown" && (at < end || isCounted(seat))
  );
  const sizes = round.hand_sizes;
  const isWhole = ({ seat, value }) => value.length === sizes[seat];
  const isBlocked = !sizes.includes(0) && (round.stage !== "playing" || hands.every(isWhole));
  if (out === null ? isBlocked : sizes[out] === 0) return [...turns, ...hands, ...extras];

  // The turns stopped short. They can still prove a pass false, or a tile to be down already.
  const shown = hands.flatMap(({ seat, value }) => value.map?.((tile) => ({ kind: "shown", seat, value: tile })) ?? []);
  const { false_passes, charges } = await api.draft(keeper, round.index, [...turns, ...shown, ...extras]);
  const lines = [
    h("p", t("The turns that were followed do not lead to this end, so saving it drops them. Undo brings them back.")),
    false_passes.map(({ text }) => h("p.note", prose(text))),
  ];
  const options = [[true, t("Drop the turns and save")], [false, t("Go back")]];
  if (!await ask(t("Drop the turns?"), lines, options)) return;
  const others = extras.filter(({ kind }) => kind !== "penalty" && kind !== "opened");
  const opener = { kind: "opened", seat: turns.find(({ kind }) => kind === "played").seat };
  return [opener, ...hands, ...charges, ...others];
}

/** `out` is the seat that went out, or null for a block. What `round` holds already is filled in. */
export function enterRound(keeper, round, out) {
  const { rules, most_pips, tile_pips } = keeper.state;
  const total = (tiles) => tiles.reduce((sum, tile) => sum + tile_pips[tile], 0);
  const names = peopleOf(keeper.state.names);
  const isFollowed = round.entries.some(({ kind }) => kind === "played");
  const held = names.map((_, seat) =>
    round.left[seat] ?? round.entries.find((it) => it.kind === "left" && it.seat === seat)?.value ??
      (round.shown[seat]?.length ? round.shown[seat] : null)
  );
  if (out === undefined) out = [...names.keys()].find((seat) => held[seat]?.length === 0) ?? null;
  const tiles = held.map((it) => Array.isArray(it) ? it : []);
  const [pad, extras] = [h("div.stack"), roundExtras(keeper.state, round)];
  const ending = () => round.endings.find((it) => it.out === out);
  let byTiles = recall("by-tiles", false);

  const fields = new NumberFields(
    names.map((name, seat) => ({
      name,
      label: t("Pips left by {name}", { name }),
      value: Array.isArray(held[seat]) ? tiles[seat].length > 0 && total(tiles[seat]) : held[seat],
    })),
    { most: most_pips, ontype: (seat) => (tiles[seat] = [], draw()), onmove: draw, onenter: () => save.click() },
  );
  const keys = h("div");
  const ways = [[false, tc("way to give what was left", "A count")], [true, t("Tiles")]];
  fill(
    pad,
    segments(
      tc("way to give what was left", "Enter"),
      ways,
      byTiles,
      (value) => (remember("by-tiles", byTiles = value), draw()),
    ),
    keys,
  );

  function pick(tile) {
    const seat = fields.active;
    tiles[seat] = toggled(tiles[seat], tile);
    fields.inputs[seat].value = tiles[seat].length ? total(tiles[seat]) : "";
    fields.choose(seat);
  }

  function draw() {
    const { active, shown, rows } = fields;
    pad.hidden = !shown.length;
    if (pad.hidden) return;
    rows.forEach((row, seat) => fill(row.children[1], tileRow(tiles[seat], { upright: true })));
    const look = (tile) => ({
      ...pressed(tiles[active].includes(tile)),
      disabled: round.layout.tiles.some((laid) => laid.tile === tile) ||
        shown.some((seat) => seat !== active && tiles[seat].includes(tile)),
    });
    // On a phone the hands may have scrolled away, so the picker says whose it fills.
    const corner = [h("b.clipped", t("Tiles left by {name}", { name: names[active] })), fields.nextButton()];
    refill(keys, byTiles ? tilePicker(rules.top, pick, look, corner) : fields.keypad());
  }

  /** Ask for the counts that the rules need, and show any other that was given before. */
  function setEnding(seat) {
    out = seat;
    const isAsked = (it) => ending().needed.includes(it) || (it !== out && held[it] !== null && held[it].length !== 0);
    fields.show([...names.keys()].filter(isAsked));
    extras.offer(ending());
  }

  async function entries(complain) {
    const isLacking = (seat) =>
      fields.value(seat) === null ? ending().needed.includes(seat) : !(fields.value(seat) >= 0);
    const lacking = fields.shown.find(isLacking);
    if (lacking !== undefined) {
      return fields.choose(lacking), complain(t("Enter what was left by {name}.", { name: names[lacking] }));
    }
    const left = (seat) => seat === out ? [] : tiles[seat].length ? tiles[seat] : fields.value(seat);
    const hands = [...names.keys()].filter((seat) => seat === out || fields.shown.includes(seat) && left(seat) !== null)
      .map((seat) => ({ kind: "left", seat, value: left(seat) }));
    const written = isFollowed
      ? await afterTurns(keeper, round, out, hands, extras.entries())
      : [...hands, ...extras.entries()];
    return written && out === null ? withAnswers(keeper, round, written) : written;
  }

  setEnding(out);
  const endings = segments(t("Who went out"), [...names.entries(), [null, t("Nobody")]], out, setEnding);
  const save = roundDialog(keeper, round, [endings, fields.element, pad, extras.element], entries);
  fields.focus();
}
