// What should I have played? The seat's own choices along the line on show, graded.
import { figuresOf } from "../ui/coach/ideas.js";
import { moveText } from "../ui/coach/move-text.js";
import { verdictOf } from "../ui/coach/verdict.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import * as api from "./api.js";

function because({ played, of_played }) {
  // Translators: the reason is a whole clause, such as "covers the 5 that Ana brought".
  const sentence = t("{move} {reason}.", { move: moveText(played), reason: of_played.reason });
  return [h("p.muted", sentence), figuresOf(of_played)];
}

async function review(board, end) {
  const { position } = await board.lines.stateOf(end);
  const { grades, ...units } = await api.review(position, board.lines.names);
  end.grades = grades.map((grade) => end.path[grade.turn + 1].reviewed = { ...grade, ...units });
}

export function choicesCard(board, step) {
  const end = step.last;
  const { seat } = step.state;
  if (!end.path.some(({ turn }) => turn?.seat === seat && turn.move !== "pass")) return null;
  const start = () => end.reviewing ??= review(board, end).finally(() => board.redraw(end.reviewing = null));
  // A finished round is reviewed without being asked, but only once, in case that fails.
  if (end.state?.to_play === null && !end.wasOffered) end.wasOffered = start().catch(() => {});
  const row = (grade) =>
    h(
      "li.row",
      h(
        "div.grow",
        h("b", t("Turn {number}: {move}", { number: grade.turn + 1, move: moveText(grade.played) })),
        verdictOf(grade, grade),
        grade.verdict === "mistake" && because(grade),
      ),
      button(t("Look"), () => board.go(end.path[grade.turn]), "", {
        "aria-label": t("Look at turn {number}", { number: grade.turn + 1 }),
      }),
    );
  return [
    h("h2", t("Your choices")),
    end.grades?.length === 0 && h("p.muted", t("You have had no choice of moves in this line.")),
    end.grades?.length > 0 && h("ol.list", end.grades.map(row)),
    end.reviewing && h("p.muted", { role: "status" }, t("The coach is grading them…")),
    !end.grades && !end.reviewing && button(t("Grade my moves"), () => Promise.all([start(), board.redraw()]), ".grow"),
  ];
}
