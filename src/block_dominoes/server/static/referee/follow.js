// Following a round tile by tile. The server says what fits, and which passes were false.
import { Board } from "../shared/board.js";
import { field, segments } from "../shared/controls.js";
import { announce, attempt, openDialog } from "../shared/dialogs.js";
import { $, h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { tile as picture } from "../shared/tiles.js";
import { capital, counted, listed } from "../shared/words.js";
import { button, prose, tilePicker } from "./controls.js";
import { enterRound } from "./entry.js";
import { recordButtons } from "./exports.js";

/** Say that passes were false, with the layout as it was at the first. */
function accuse(keeper, found) {
  const { round } = keeper.state;
  const [{ turn, tile, wind_back }] = found;
  const board = new Board({ still: true });
  board.element.classList.add("felt");
  const windBack = () => keeper.edit(round, wind_back).then(() => dialog.close());
  const dialog = openDialog(
    "A false pass",
    board.element,
    h("div.row.proof", picture(tile, { upright: true }), h("div", found.map(({ text }) => h("p.grow", prose(text))))),
    wind_back && button("Wind back to that turn", windBack, ".primary"),
    button("Play on", () => dialog.close(), wind_back ? "" : ".primary"),
  );
  board.show(round.layout, { turn });
}

export function followScreen(keeper) {
  const board = new Board();
  board.element.classList.add("felt");
  let [chosen, isShowing, twoWays] = [null, false, null];
  const redraw = (change) => (value) => (change(value), keeper.draw());

  // Taps wait their turn, because each is for the player whom the one before leaves to play.
  let queue = Promise.resolve();
  const inTurn = (action) => (...args) => queue = queue.catch(() => {}).then(() => action(...args));

  async function write(entries) {
    const { round } = keeper.state;
    twoWays = null;
    $(".toast")?.remove();
    await keeper.edit(round, entries).catch((error) => {
      error.message = capital(error.arguments.round === round.index ? error.arguments.cause : error.message);
      throw error;
    });
    const found = keeper.state.round.false_passes.filter((it) =>
      !round.false_passes.some((old) => old.turn === it.turn)
    );
    if (found.length) accuse(keeper, found);
  }
  function add(kind, value, end) {
    chosen = actor();
    isShowing = false;
    return write([...keeper.state.round.entries, { kind, seat: chosen, value, end }]);
  }
  const cutAt = (count) => write(keeper.state.round.entries.slice(0, count));
  const isCounting = () => isShowing || keeper.state.round.stage === "counting";

  /** The seat that the next tap is for. */
  function actor() {
    const { to_play, left } = keeper.state.round;
    if (!isCounting()) return to_play ?? chosen ?? 0;
    return chosen !== null && left[chosen] === null ? chosen : left.indexOf(null);
  }

  const pick = inTurn((tile) => {
    if (isCounting()) return add("shown", tile);
    if (!(keeper.state.round.fits[tile]?.length > 1)) return add("played", tile);
    twoWays = tile;
    keeper.draw();
  });

  function askCount() {
    const input = h("input", { type: "number", min: 0, required: true, autofocus: true });
    const save = attempt(() => add("left", +input.value).then(() => dialog.close()));
    const onsubmit = (event) => (event.preventDefault(), save());
    const form = h("form.stack", { onsubmit }, field("Pips left", input), h("button.primary", "Save the count"));
    const dialog = openDialog(keeper.state.names[actor()], form);
  }

  function controls({ names, rules, round }) {
    const seat = actor();
    const join = (number, end) => add("played", `${twoWays} on ${number}`, end);
    let prompt = `${names[seat]} to ${round.ends.length ? "play" : "open"}`;
    let corner = round.ends.length > 0 && button("Pass", inTurn(() => add("played", "pass")));
    if (isCounting()) {
      prompt = isShowing
        ? `Which tile did ${names[seat]} show?`
        : `Tap ${names[seat]}’s ${counted(round.hand_sizes[seat], "tile")}`;
      corner = isShowing ? button("Cancel", redraw(() => isShowing = false)) : button("Give a count", askCount);
    } else if (twoWays) {
      const numbers = round.fits[twoWays];
      const ends = round.layout.ends.filter((end) => numbers.includes(end.number));
      board.offer(ends.map((end) => end.id), attempt((id) => join(ends.find((end) => end.id === id).number, id)));
      prompt = `${twoWays} fits two ways`;
      corner = numbers.map((number) => button(`On ${number}`, () => join(number)));
    }
    const people = names.map((name, at) => [at, name]).filter(([at]) => !isCounting() || round.left[at] === null);
    const canChoose = people.length > 1 && (isCounting() || round.to_play === null);
    const look = (tile) => ({
      "aria-pressed": String(tile === twoWays || isCounting() && round.shown[seat].includes(tile)),
      "data-down": round.layout.tiles.some((laid) => laid.tile === tile),
      "data-idle": !isCounting() && !round.fits[tile],
    });
    const ends = round.ends.length > 0 && h("span.muted", `Ends ${listed(round.ends)}`);
    announce(`${prompt}. ${ends.textContent ?? ""}`);
    return [
      h("div.row.prompt", h("h2", prompt), ends),
      canChoose && segments(isCounting() ? "Whose hand" : "Who opens", people, seat, redraw((at) => chosen = at)),
      tilePicker(rules.top, pick, look, corner),
    ];
  }

  function result({ round, rows, next, winner, standing }) {
    const lines = rows.find((row) => row.round === round.index)?.explanation ?? [];
    return h(
      "section.card.stack",
      h(
        "div.sums",
        lines.map((line) => h("p", capital(line))),
        winner !== null && round.index + 1 === next && h("b", standing),
      ),
      h(
        "div.pairs",
        h("a.button.primary", { href: keeper.address() }, "See the scores"),
        winner === null && h("a.button", { href: keeper.address(next) }, `Follow round ${next + 1}`),
        !round.no_record && recordButtons(keeper),
      ),
      round.no_record && h("p.muted", `${capital(round.no_record)}.`),
    );
  }

  function history({ names, round }) {
    const line = ({ kind, seat, value }, at) =>
      h(
        "li.row",
        h("span.grow", `${names[seat]}: ${kind === "played" ? "" : kind} ${value ?? ""}`),
        button("Undo from here", () => cutAt(at), ".quiet"),
      );
    const canShow = round.stage === "playing" && round.ends.length > 0 && round.left.includes(null);
    const moveOn = () => keeper.edit({ index: round.index + 1 }, [], "insert");
    const isStuck = round.false_block && !round.outcome && !round.left.includes(null);
    return [
      round.false_passes.map((found) =>
        h("div.note.row", h("p.grow", prose(found.text)), button("Look", () => accuse(keeper, [found])))
      ),
      round.notes.map((text) => h("p.note", prose(text))),
      h(
        "div.pairs",
        isStuck && button("Score it as it lies", moveOn),
        canShow && button("A tile was shown", redraw(() => isShowing = true)),
        button("Write it in short", () => enterRound(keeper, round)),
      ),
      round.entries.length > 0 && h("details", h("summary", "Every entry"), h("ol.list", round.entries.map(line))),
    ];
  }

  return () => {
    const { state, state: { round } } = keeper;
    board.show(round.layout);
    // The keeper's own undo takes back a winding back whole, but it may be about another round.
    const isLatest = () => keeper.undos.at(-1)?.round === round.index;
    const undo = () => isLatest() ? keeper.undo() : keeper.shorten(keeper.state.round);
    const top = h(
      "div.row",
      h("a.button.quiet", { href: keeper.address() }, icon("back"), "Scores"),
      h("h1.grow", `Round ${round.index + 1}`),
      button([icon("undo"), "Undo"], inTurn(() => (twoWays = null, undo())), ".quiet", {
        disabled: !round.entries.length && !isLatest(),
      }),
    );
    const isOpen = ["playing", "counting"].includes(round.stage);
    return h(
      "div.columns.follow",
      top,
      board.element,
      h("div.stack", isOpen ? controls(state) : result(state), history(state)),
    );
  };
}
