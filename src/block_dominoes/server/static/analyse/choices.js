// What should I have played? The seat's own choices along the line on show, graded.
import { h } from "../shared/dom.js";
import { verdictOf } from "../coach/grades.js";
import { button } from "../coach/parts.js";

async function review(board, end) {
  const { position } = await board.lines.stateOf(end);
  const { grades, ...units } = await board.lines.ask("/review", { position });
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
        h("b", `Turn ${grade.turn + 1}: ${grade.played}`),
        verdictOf(grade, grade),
        grade.verdict === "mistake" && h("p.muted", `${grade.best} ${grade.reason}.`),
      ),
      h("button", {
        "aria-label": `Look at turn ${grade.turn + 1}`,
        onclick: () => board.go(end.path[grade.turn]),
      }, "Look"),
    );
  return [
    h("h2", "Your choices"),
    end.grades?.length === 0 && h("p.muted", "You have had no choice of moves in this line."),
    end.grades?.length > 0 && h("ol.list", end.grades.map(row)),
    end.reviewing && h("p.muted", { role: "status" }, "The coach is grading them…"),
    !end.grades && !end.reviewing && button("Grade my moves", () => Promise.all([start(), board.redraw()])),
  ];
}
