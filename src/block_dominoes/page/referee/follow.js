// Following a round tile by tile. The server says what fits, and which passes were false.
import { Board } from "../ui/board.js";
import { button, field, form, OPENS, segments } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { $, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t, tc, tn } from "../ui/language.js";
import { announce, attempt } from "../ui/notices.js";
import { capital, listed } from "../ui/words.js";
import { analyseButton } from "./analysing.js";
import { pressed, steadyButton, tilePicker, tool } from "./controls.js";
import { enterRound } from "./entry.js";
import { accuse, entryList, findings, result } from "./follow-notes.js";
import { askAboutPass } from "./pass.js";
import { enterPoints } from "./points.js";
import { stakesOf } from "./saving.js";
import { reverse } from "./undoing.js";

const CLASH = t("Another phone has just changed this round, so that tap was not saved.");

export function followScreen(keeper) {
  const board = new Board();
  board.element.classList.add("felt");
  board.element.dataset.hint = t("Tap each tile as it is laid");
  // `isShowing` takes one tile that was seen in play. `isFilling` takes the hands that the score did not need.
  let [chosen, isShowing, isFilling, twoWays] = [null, false, false, null];
  let isPicking = false; // whether `chosen` was chosen by hand, and is not just whoever acted last
  const redraw = (change) => (value) => (change(value), keeper.draw());

  // Each tap is for the player whom the one before leaves to play. So it waits its turn, and fails with that one.
  let queue = Promise.resolve();
  const inTurn = (action) => (...args) => {
    const turn = queue = queue.then(() => action(...args));
    return turn.finally(() => queue === turn && (queue = Promise.resolve()));
  };

  async function write(entries) {
    const { round } = keeper.state;
    twoWays = null;
    $(".toast")?.remove();
    await keeper.edit(round, { entries }).catch((error) => {
      const { round: index, cause } = error.arguments;
      error.message = error.status === 409 ? CLASH : capital(index === round.index ? cause : error.message);
      throw error;
    });
    const isKnown = ({ turn }) => round.false_passes.some((old) => old.turn === turn);
    const found = keeper.state.round.false_passes.filter((it) => !isKnown(it));
    if (found.length) accuse(keeper, found);
  }

  function add(kind, value, end) {
    chosen = actor();
    isShowing = false;
    return write([...keeper.state.round.entries, { kind, seat: chosen, value, end }]);
  }

  const join = (number, end) => add("played", `${twoWays} on ${number}`, end);
  const reversing = (stack) => inTurn((click) => reverse(keeper, stack, click));
  const unknown = () => [...keeper.state.round.left.keys()].filter((seat) => keeper.state.round.left[seat] === null);
  const isCounting = () => isShowing || keeper.state.round.stage !== "playing";
  const shownEntry = (tile) =>
    keeper.state.round.shown.flat().includes(tile) &&
    keeper.state.round.entries.find(({ kind, value }) => kind === "shown" && value === tile);

  /** The seats that the next tap may be for. */
  function candidates() {
    const { names, round: { to_play, ends, leaders } } = keeper.state;
    if (isCounting()) return unknown();
    return ends.length ? [to_play] : leaders.length ? leaders : [...names.keys()];
  }

  function actor() {
    const { to_play, needed, shown } = keeper.state.round;
    const seats = candidates();
    const isPicked = seats.includes(chosen) && (isPicking || (isCounting() && shown[chosen].length > 0));
    return isPicked ? chosen : [needed[0], to_play, ...seats].find((seat) => seats.includes(seat));
  }

  const pick = inTurn((tile) => {
    const { fits, entries } = keeper.state.round;
    const again = isCounting() && shownEntry(tile);
    if (again) return chosen = again.seat, isPicking = true, write(entries.filter((entry) => entry !== again));
    if (isCounting()) return add("shown", tile);
    if (!(fits[tile]?.length > 1)) return add("played", tile);
    twoWays = tile;
    keeper.draw();
  });

  function askCount() {
    const [seat, { round, names }] = [actor(), keeper.state];
    const input = h("input", { type: "number", min: 0, required: true, autofocus: true });
    const entries = () => [...round.entries, { kind: "left", seat, value: +input.value }];
    const save = () => keeper.edit(round, { entries: entries() }).then(() => dialog.close());
    const fields = form(".stack", save, field(t("Pips left"), input), h("button.primary", t("Save the count")));
    const dialog = openDialog(names[seat], fields);
  }

  /**
   * The picker's corner has two places. After a pass, word of it stays under the finger and the next player's Pass takes
   * the other place. So does any button that Pass would replace.
   */
  function corner({ names, round }) {
    const turns = round.entries.filter(({ kind }) => kind === "played");
    const passes = turns.length - 1 - turns.findLastIndex(({ value }) => value !== "pass");
    const places = (own, other) => (passes % 2 ? [other, own] : [own, other]).map((it) => h("div", it));
    const passed = passes > 0 && h("p.clipped", t("{name} passed", { name: names[turns.at(-1).seat] }));
    if (isShowing) return places(null, button(t("Cancel"), redraw(() => isShowing = false)));
    if (isCounting()) return places(button(t("Give a count"), askCount, "", OPENS), null);
    if (twoWays) {
      const choice = (number) => steadyButton("join", t("On {number}", { number }), () => join(number));
      return [h("div"), h("div", round.fits[twoWays].map(choice))];
    }
    return round.ends.length > 0 &&
      places(steadyButton("pass", t("Pass"), inTurn(() => add("played", "pass"))), passed);
  }

  function controls({ names, rules, round }) {
    const seat = actor();
    const name = names[seat];
    let prompt = round.ends.length ? t("{name} to play", { name }) : t("{name} to open", { name });
    if (isCounting()) {
      prompt = isShowing
        ? t("Which tile did {name} show?", { name })
        : tn("Tap {name}’s {count} tile", "Tap {name}’s {count} tiles", round.hand_sizes[seat], { name });
    } else if (twoWays) {
      const numbers = round.fits[twoWays];
      const ends = round.layout.ends.filter((end) => numbers.includes(end.number));
      board.offer(ends.map((end) => end.id), attempt((id) => join(ends.find((end) => end.id === id).number, id)));
      prompt = t("{tile} fits two ways", { tile: twoWays });
    }
    if (!keeper.mayWrite && (isCounting() || round.to_play === null)) prompt = t("Waiting for the score keeper");
    const people = candidates().map((at) => [at, names[at]]);
    const look = (tile) => ({
      ...pressed(tile === twoWays || isCounting() && Boolean(shownEntry(tile))),
      "data-down": round.layout.tiles.some((laid) => laid.tile === tile),
      "data-harmless": tile === twoWays,
      "data-idle": !isCounting() && !round.fits[tile],
    });
    const ends = round.stage === "playing" && round.ends.length > 0 &&
      h("span.muted.clipped", t("Ends {ends}", { ends: listed(round.ends) }));
    announce(`${prompt}. ${ends.textContent ?? ""}`);
    const choose = redraw((at) => (chosen = at, isPicking = true));
    return [
      h("div.row.prompt", h("h2.clipped", prompt), ends),
      keeper.mayWrite && [
        people.length > 1 && segments(isCounting() ? t("Whose hand") : t("Who opens"), people, seat, choose),
        tilePicker(rules.top, pick, look, corner(keeper.state)),
      ],
    ];
  }

  function otherActions({ rules, round }) {
    const isOver = round.stage === "scored";
    const canShow = round.stage === "playing" && round.ends.length > 0 && unknown().length > 0;
    const moveOn = () => keeper.edit({ index: round.index + 1, version: round.version }, { action: "insert" });
    const isStuck = round.false_block && !round.outcome && !unknown().length;
    return h(
      "div.pairs",
      !isOver && button(t("May I pass?"), () => askAboutPass(rules, round.ends), "", OPENS),
      keeper.mayWrite && [
        isStuck && steadyButton("move on", t("Score it as it lies"), moveOn),
        canShow && button(t("A tile was shown"), redraw(() => isShowing = true)),
        isOver && !isFilling && round.ends.length > 0 && unknown().length > 0 &&
        button(t("Add the other hands"), redraw(() => isFilling = true)),
        button(t("Write it in short"), () => (round.in_points ? enterPoints : enterRound)(keeper, round), "", OPENS),
        keeper.state.redo?.round === round.index && steadyButton("redo", t("Redo"), reversing("redo")),
      ],
    );
  }

  let drawn;
  return () => {
    const { state, state: { round } } = keeper;
    // A half-made choice is about the round as it was.
    const now = JSON.stringify(round.entries.filter(({ kind }) => kind === "played"));
    if (now !== drawn) [twoWays, isPicking, isFilling, drawn] = [null, false, false, now];
    if (!unknown().length) isShowing = false;
    board.show(round.layout);
    const canUndo = round.entries.length > 0 || state.undo?.round === round.index;
    const top = h(
      "div.row",
      h("a.button.quiet", { href: keeper.address() }, icon("back"), tc("short link back to the sheet", "Scores")),
      h("h1.grow", t("Round {number}", { number: round.index + 1 })),
      keeper.mayWrite && tool("undo", "undo", t("Undo"), reversing("undo"), { disabled: !canUndo }),
    );
    const isOpen = ["playing", "counting"].includes(round.stage);
    const isTaking = round.stage === "playing" || ((isOpen || isFilling) && unknown().length > 0);
    return h(
      "div.columns.follow",
      top,
      board.element,
      h(
        "div.stack",
        isTaking ? controls(state) : result(keeper),
        isOpen && stakesOf(round),
        findings(keeper),
        otherActions(state),
        analyseButton(keeper),
        keeper.mayWrite && entryList(state, write),
      ),
    );
  };
}
