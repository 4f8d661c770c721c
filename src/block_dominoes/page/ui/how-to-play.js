// A newcomer's introduction to a game.
import { Board } from "./board.js";
import { linkButton } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { t, tc } from "./language.js";
import { roundResult } from "./results.js";
import { YOU } from "./words.js";

const end = (id, number, x, y, facing) => ({ id, number, x, y, w: 2, h: 2, facing });
const flat = (turn, halves, x, y, end, ...opens) => ({ turn, halves, x, y, w: 4, h: 2, end, opens });
const upright = (...details) => ({ ...flat(...details), w: 2, h: 4 });

const OPENING = upright(0, [6, 6], -1, -2, null, end(0, 6, -3, -1, "left"), end(1, 6, 1, -1, "right"));
const FIRST_TILES = [
  OPENING,
  flat(1, [6, 4], 1, -1, 1, end(2, 4, 5, -1, "right")),
  flat(2, [2, 6], -5, -1, 0, end(3, 2, -7, -1, "left")),
];
const TIPS = [end(8, 6, -1, -4, "up"), end(9, 6, -1, 2, "down")];

// For each `layout`, a round with a double in it, and what that shows.
const EXAMPLES = {
  branch: {
    title: t("A double branches"),
    text: t("It lies crosswise, and both of its tips are open. Here 4-4 has turned one 4 into two."),
    tiles: [
      ...FIRST_TILES,
      upright(3, [4, 4], 5, -2, 2, end(4, 4, 5, -4, "up"), end(5, 4, 5, 2, "down")),
      flat(4, [4, 1], 5, -4, 4, end(6, 1, 9, -4, "right")),
      flat(5, [5, 4], 3, 2, 5, end(7, 5, 1, 2, "left")),
    ],
  },
  line: {
    title: t("The tiles stay in one line"),
    text: t("A double lies crosswise, and play goes on from its far side. After 4-4, the end still shows one 4."),
    tiles: [...FIRST_TILES, upright(3, [4, 4], 5, -2, 2, end(4, 4, 7, -1, "right"))],
  },
  spinner: {
    title: t("The first double spins"),
    text: t("It is played from all four sides, as 6-6 is here. A later double, such as 4-4, opens just one end."),
    tiles: [
      { ...OPENING, opens: [...OPENING.opens, ...TIPS] },
      ...FIRST_TILES.slice(1),
      upright(3, [4, 4], 5, -2, 2, end(4, 4, 7, -1, "right")),
    ],
  },
};

/** A picture of the example round after this turn. */
export function example(turn, layout = "branch") {
  const board = new Board({ still: true });
  board.show(EXAMPLES[layout], { turn });
  return board.element;
}

const standardBlock = () =>
  roundResult([YOU, t("Rival")], { pips: [4, 15] }, {
    hands: [["3-1"], ["5-5", "5-0"]],
    boneyard: [],
    explanation: ["", t("You score 11: Rival's 15, less your 4.")],
  });

/** The game under these `rules`. What differs from table to table is told in the words of their `card`. */
export function showHowToPlay({ rules, card }) {
  // The card's headings are these same messages of the catalogue.
  const said = new Map(card);
  const [scoring, bonuses] = [tc("topic", "Scoring"), tc("topic", "Bonuses")];
  const figure = (turn, height) => {
    const picture = example(turn, rules.layout);
    picture.classList.add("felt");
    picture.style.height = height;
    return picture;
  };
  const step = (title, ...texts) => h("div", h("h3", title), h("p", texts.filter(Boolean).join(" ")));
  const { title, text } = EXAMPLES[rules.layout];
  const isStandardScore = rules.scoring === "add" && rules.award_from === "difference" && rules.players === 2;
  openDialog(
    t("How to play"),
    step(
      t("Tiles and pips"),
      t("A domino, or tile, has two halves. The dots on them are its pips, and a tile with equal halves is a double."),
    ),
    step(t("The deal"), said.get(tc("topic", "Deal")), said.get(tc("topic", "Opening"))),
    step(t("Match an open end"), t("Take turns to join a tile to an end that shows the same number.")),
    figure(2, "6rem"),
    step(title, text),
    figure(3, "9rem"),
    step(
      t("Play, or pass"),
      t("If a tile fits, you must play one. If none does, you pass, which tells everyone what you lack. Nobody draws."),
      rules.false_pass === "deduct" && said.get(tc("topic", "False pass")),
    ),
    step(
      t("Go out, or block"),
      t("Lay your last tile to win the round, which is also called a domino. If nobody can play, the round is blocked, and the pips left are counted."),
      said.get(tc("topic", "Block")) ?? t("The fewest pips win."),
    ),
    step(scoring, said.get(scoring)),
    isStandardScore && standardBlock(),
    said.has(bonuses) && step(bonuses, said.get(bonuses)),
    step(
      t("Winning the match"),
      t("A match is a run of rounds, and their points add up."),
      said.get(tc("topic", "Match")),
    ),
    linkButton(t("Learn by playing"), "/learn", ".primary"),
  );
}
