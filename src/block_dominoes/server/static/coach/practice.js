// Practice: puzzles, and the counting drill.
import { api } from "../shared/api.js";
import { select } from "../shared/controls.js";
import { $, fill, h } from "../shared/dom.js";
import { addMasthead } from "../shared/masthead.js";
import { capital, counted } from "../shared/words.js";
import { runDrill } from "./drill.js";
import { button } from "./parts.js";
import { clues, Stage } from "./stage.js";

const THEMES = ["force-a-pass", "hold-the-double", "shed-the-double", "block", "avoid-a-block"];
const query = new URLSearchParams(location.search);
const stage = new Stage();
const card = h("section.card.stack");
const kinds = [["", "Mixed puzzles"], ...THEMES.map((it) => [it, capital(it.replaceAll("-", " "))]), [
  "drill",
  "Counting drill",
]];
const kind = select({ "aria-label": "Exercise", onchange: () => next() }, kinds, query.get("theme"));
let asked = 0;

function showPuzzle(puzzle, onward) {
  const { names, title, lesson, answer, deals, hints } = puzzle;
  const judge = ({ move, points }) => [
    move === answer,
    move === answer
      ? `Yes: ${move} is the best move.`
      : `${move} loses ${(hints[0].points - points).toFixed(1)} points. Try another.`,
  ];
  fill(card, h("h2", kind.value ? title : "Find the best move"), h("p", clues(puzzle, names)));
  const proof = h("p.muted", `Points are exact over the ${counted(deals, "possible deal")}, each solved face up.`);
  stage.ask(puzzle, card, { judge, onward, lesson: [h("p.note", h("b", `${title}. `), lesson), proof] });
}

async function next(seed) {
  const mine = ++asked;
  const isDrill = kind.value === "drill";
  const wanted = new URLSearchParams(Object.entries({ theme: kind.value, seed }).filter(([, value]) => value));
  stage.show({ layout: { tiles: [] }, hand: [] });
  fill(card, h("p", { role: "status" }, "Dealing…"));
  try {
    const exercise = await api(`/practice/${isDrill ? "drill" : "puzzle"}?${wanted}`);
    if (mine !== asked) return;
    wanted.set("seed", exercise.seed);
    history.replaceState(null, "", `?${wanted}`);
    const onward = button(isDrill ? "Next question" : "Next puzzle", () => next(), ".primary");
    if (isDrill) runDrill(exercise, stage, card, onward);
    else showPuzzle(exercise, onward);
  } catch (error) {
    if (mine === asked) fill(card, h("p.error", error.message), button("Deal another", () => next()));
  }
}

addMasthead();
fill($("main"), h("div.row.top", h("h1", "Practice"), kind), h("div.study", stage.element, card));
next(query.get("seed"));
