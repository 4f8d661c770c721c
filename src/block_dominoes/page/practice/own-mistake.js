// One of the player's own mistakes, set again until it is got right.
import { api } from "../ui/transport.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";
import { clues } from "../ui/coach/clues.js";
import { askOnce } from "./first-try.js";
import { moveText } from "../ui/coach/move-text.js";

const toPutRight = (left) => tn("{count} to put right", "{count} to put right", left);

export function runMistake({ left, mistake }, { stage, card, onward }) {
  if (!mistake) {
    return fill(
      card,
      h("h2", t("No mistakes to put right")),
      h("p", t("The mistakes from your matches come here, and stay until you find a good move at the first try.")),
      h("a.button.primary", { href: "/" }, t("Play a match")),
    );
  }
  const { table, round, turn, names, teams, played, cause } = mistake;
  const remaining = h("p.muted", { role: "status" }, toPutRight(left));
  const judge = ({ move, verdict }) => [
    verdict !== "mistake",
    verdict !== "mistake"
      ? t("Yes: {move} is a good move. In the match you played {played}.", {
        move: moveText(move),
        played: moveText(played),
      })
      : move === played
      ? t("{move} is what you played in the match. Try another.", { move: moveText(move) })
      : t("{move} is a mistake too. Try another.", { move: moveText(move) }),
  ];
  async function report(move) {
    const { right, left } = await api("/player/mistake", { body: { table, round, turn, move } });
    fill(
      remaining,
      right ? toPutRight(left) : tn(
        "{count} to put right, and this one will come back",
        "{count} to put right, and this one will come back",
        left,
      ),
    );
  }
  fill(card, h("h2", t("Find a better move than you did")), remaining, clues(mistake, names, teams));
  const lesson = [
    cause && h("p.note", h("b", `${cause.title}. `), cause.advice),
    h(
      "div.row",
      cause && h("a.button.grow", { href: `/learn/${cause.lesson}` }, t("Take the lesson")),
      h("a.button.grow", { href: `/review?table=${table}&round=${round}` }, t("See the round")),
    ),
  ];
  askOnce(stage, mistake, card, { judge, onward, lesson, report });
}
