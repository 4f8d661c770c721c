// A newcomer's introduction to the standard game.
import { Board } from "./board.js";
import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { roundResult } from "./results.js";

const end = (id, number, x, y, facing) => ({ id, number, x, y, w: 2, h: 2, facing });
const flat = (turn, halves, x, y, end, ...opens) => ({ turn, halves, x, y, w: 4, h: 2, end, opens });
const upright = (...details) => ({ ...flat(...details), w: 2, h: 4 });

const EXAMPLE = {
  tiles: [
    upright(0, [6, 6], -1, -2, null, end(0, 6, -3, -1, "left"), end(1, 6, 1, -1, "right")),
    flat(1, [6, 4], 1, -1, 1, end(2, 4, 5, -1, "right")),
    flat(2, [2, 6], -5, -1, 0, end(3, 2, -7, -1, "left")),
    upright(3, [4, 4], 5, -2, 2, end(4, 4, 5, -4, "up"), end(5, 4, 5, 2, "down")),
    flat(4, [4, 1], 5, -4, 4, end(6, 1, 9, -4, "right")),
    flat(5, [5, 4], 3, 2, 5, end(7, 5, 1, 2, "left")),
  ],
};

/** A picture of the example round after this turn. */
export function example(turn) {
  const board = new Board({ still: true });
  board.show(EXAMPLE, { turn });
  return board.element;
}

export function showHowToPlay() {
  const figure = (turn, height) => {
    const picture = example(turn);
    picture.classList.add("felt");
    picture.style.height = height;
    return picture;
  };
  const step = (title, text) => h("div", h("h3", title), h("p", text));
  openDialog(
    "How to play",
    step(
      "Match an open end",
      "The highest double opens. Then take turns to join a tile to an end that shows the same number.",
    ),
    figure(2, "6rem"),
    step("A double branches", "It lies crosswise, and both of its tips are open. Here 4-4 has turned one 4 into two."),
    figure(3, "9rem"),
    step(
      "Play, or pass",
      "If a tile fits, you must play one. If none does, you pass, which tells everyone what you lack. Nobody draws.",
    ),
    step(
      "Go out, or block",
      "Lay your last tile to score the pips left in the other hands. If nobody can play, the round is blocked: the fewest pips win, and score the others’ pips less their own.",
    ),
    roundResult(["You", "Rival"], { pips: [4, 15] }, {
      hands: [["3-1"], ["5-5", "5-0"]],
      boneyard: [],
      explanation: ["", "You score 11: Rival's 15, less your 4."],
    }),
  );
}
