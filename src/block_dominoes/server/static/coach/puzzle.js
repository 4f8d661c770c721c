// A puzzle: its first answer moves the player's rating.
import { api } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { signed } from "../shared/words.js";
import { boardLink } from "./board-link.js";
import { askOnce, situation } from "./first-try.js";

const BANDS = { easy: "Easy", medium: "Medium", hard: "Hard" };

/** `player.rating` is kept up to date, so that the next puzzle can be chosen near it. */
export function runPuzzle(puzzle, { stage, card, onward, player, heading }) {
  const { game, theme, seed, names, title, lesson, answer, deals, hints, difficulty, band } = puzzle;
  const rating = h("span", { role: "status" }, player.rating !== undefined && `Your rating: ${player.rating}`);
  const judge = ({ move, points }) => [
    move === answer,
    move === answer
      ? `Yes: ${move} is the best move.`
      : `${move} loses ${(hints[0].points - points).toFixed(1)} points. Try another.`,
  ];
  async function report(move) {
    const now = await api("/player/puzzle", { body: { game, theme, seed, move } });
    const change = now.rating - (player.rating ?? now.rating);
    player.rating = now.rating;
    fill(rating, `Your rating: ${now.rating}`, change !== 0 && h(change > 0 ? "b" : "b.error", ` ${signed(change)}`));
  }
  fill(
    card,
    h("h2", heading),
    h("p.row.wrap.muted", h("span.grow", `${BANDS[band]} puzzle: ${difficulty}`), rating),
    situation(puzzle, names, game === "partners"),
  );
  const proof = deals === 1
    ? "Points are exact: only one deal is possible, and it is solved face up."
    : `Points are exact over the ${deals} possible deals, each solved face up.`;
  const after = [h("p.note", h("b", `${title}. `), lesson), h("p.muted", proof), boardLink(puzzle.position, names)];
  askOnce(stage, puzzle, card, { judge, onward, lesson: after, report });
}
