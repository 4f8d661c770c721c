// One of the player's own mistakes, set again until it is got right.
import { api } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { askOnce, situation } from "./first-try.js";

export function runMistake({ left, mistake }, { stage, card, onward }) {
  if (!mistake) {
    return fill(
      card,
      h("h2", "No mistakes to put right"),
      h("p", "The mistakes from your matches come here, and stay until you find a good move at the first try."),
      h("a.button.primary", { href: "/" }, "Play a match"),
    );
  }
  const { table, round, turn, names, teams, played, cause } = mistake;
  const remaining = h("p.muted", { role: "status" }, `${left} to put right`);
  const judge = ({ move, verdict }) => [
    verdict !== "mistake",
    verdict !== "mistake"
      ? `Yes: ${move} is a good move. In the match you played ${played}.`
      : move === played
      ? `${move} is what you played in the match. Try another.`
      : `${move} is a mistake too. Try another.`,
  ];
  async function report(move) {
    const { right, left } = await api("/player/mistake", { body: { table, round, turn, move } });
    fill(remaining, `${left} to put right`, !right && ", and this one will come back");
  }
  fill(card, h("h2", "Find a better move than you did"), remaining, situation(mistake, names, teams));
  const lesson = [
    cause && h("p.note", h("b", `${cause.title}. `), cause.advice),
    h(
      "div.row",
      cause && h("a.button.grow", { href: `/learn/${cause.lesson}` }, "Take the lesson"),
      h("a.button.grow", { href: `/review?table=${table}&round=${round}` }, "See the round"),
    ),
  ];
  askOnce(stage, mistake, card, { judge, onward, lesson, report });
}
