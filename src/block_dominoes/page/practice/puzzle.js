// A puzzle: its first answer moves the player's rating.
import { boardLink } from "../ui/coach/board-link.js";
import { clues } from "../ui/coach/clues.js";
import { moveText } from "../ui/coach/move-text.js";
import { UNITS } from "../ui/coach/units.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";
import { number, signed } from "../ui/words.js";
import * as api from "./api.js";
import { askOnce } from "./first-try.js";

const BANDS = {
  easy: (difficulty) => t("Easy puzzle: {difficulty}", { difficulty }),
  medium: (difficulty) => t("Medium puzzle: {difficulty}", { difficulty }),
  hard: (difficulty) => t("Hard puzzle: {difficulty}", { difficulty }),
};
const ratingText = ({ rating }) => t("Your rating: {rating}", { rating });

/** `player.rating` is kept up to date, so that the next puzzle can be chosen near it. */
export function runPuzzle(puzzle, { stage, card, onward, player, heading }) {
  const { game, theme, seed, names, title, lesson, answer, deals, solved, hints, difficulty, band } = puzzle;
  const rating = h("span", { role: "status" }, player.rating !== undefined && ratingText(player));
  const judge = ({ move, points }) => [
    move === answer,
    move === answer
      ? t("Yes: {move} is the best move.", { move: moveText(move) })
      : UNITS[puzzle.unit].loses(moveText(move), hints[0].points - points),
  ];
  async function report(move) {
    const now = await api.answerPuzzle({ game, theme, seed, move });
    const change = now.rating - (player.rating ?? now.rating);
    player.rating = now.rating;
    fill(rating, ratingText(now), change !== 0 && h(change > 0 ? "b" : "b.error", ` ${signed(change)}`));
  }
  fill(
    card,
    h("h2", heading),
    h("p.row.wrap.muted.ratings", h("span", BANDS[band](difficulty)), rating),
    clues(puzzle, names),
  );
  const proof = solved < deals
    ? t("Too many deals are possible, so the figures are from {count} of them, each solved face up.", {
      count: number(solved),
    })
    : tn(
      "The figures are exact: only one deal is possible, and it is solved face up.",
      "The figures are exact over the {count} possible deals, each solved face up.",
      deals,
    );
  const after = [h("p.note", h("b", `${title}. `), lesson), h("p.muted", proof), boardLink(puzzle.position, names)];
  askOnce(stage, puzzle, card, { judge, onward, lesson: after, report });
}
