// One of the player's own mistakes, set again until it is got right.
import { clues } from "../ui/coach/clues.js";
import { lessonAddress } from "../ui/coach/ideas.js";
import { moveText } from "../ui/coach/move-text.js";
import { linkButton } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";
import * as api from "./api.js";
import { askOnce } from "./first-try.js";

const toPutRight = (left) => tn("{count} to put right", "{count} to put right", left);

export function runMistake({ left, mistake }, { stage, card, onward, game }) {
  if (!mistake) {
    return fill(
      card,
      h("h2", t("No mistakes to put right")),
      h("p", t("The mistakes from your matches come here, and stay until you find a good move at the first try.")),
      linkButton(t("Play a match"), "/", ".primary"),
    );
  }
  const { table, round, turn, names, played, cause } = mistake;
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
    const { right, left } = await api.answerMistake({ table, round, turn, move }, game);
    fill(
      remaining,
      right ? toPutRight(left) : tn(
        "{count} to put right, and this one will come back",
        "{count} to put right, and this one will come back",
        left,
      ),
    );
  }
  fill(
    card,
    h("h2", t("Find a better move than you did"), " ", h("span.badge", mistake.game.label)),
    remaining,
    clues(mistake, names),
  );
  const lesson = [
    cause && h("p.note", h("b", `${cause.title}. `), cause.advice),
    h(
      "div.row",
      cause && linkButton(t("Take the lesson"), lessonAddress(cause), ".grow"),
      linkButton(t("See the round"), `/review?table=${table}&round=${round}`, ".grow"),
    ),
  ];
  askOnce(stage, mistake, card, { judge, onward, lesson, report });
}
