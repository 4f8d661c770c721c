// The scores, large enough to read across a table, and the running sheet.
import { api } from "../shared/api.js";
import { announce, openDialog } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { capital, number, sideName, sides, signed } from "../shared/words.js";
import { button, prose } from "./controls.js";
import { enterRound } from "./entry.js";
import { showExports } from "./exports.js";
import { askAboutPass } from "./pass.js";
import { termsForm } from "./start.js";

function scoreboard({ names, rules, scores, winner, standing, rows }) {
  const last = rows.findLast((row) => row.changes)?.explanation.map(capital) ?? [];
  const side = (seats) =>
    h(`div${seats[0] === winner ? ".won" : ""}`, h("span", sideName(seats, names)), h("b", number(scores[seats[0]])));
  announce([...last, ...names.map((name, seat) => `${name} ${scores[seat]}.`), standing].join(" "));
  return h(
    "section.felt.stack.scoreboard",
    { "aria-label": "Scores" },
    h("div.scores", sides(rules).map(side)),
    last.length > 0 && h("div.sums", last.map((line) => h("p", line))),
    h(winner === null ? "p" : "h2.won", standing),
  );
}

function nextRound(keeper) {
  const { names, round, winner } = keeper.state;
  if (winner !== null) return h("a.button.primary", { href: "/referee" }, "Start a new sheet");
  const ending = (label, out) => button(label, () => enterRound(keeper, round, out), ".primary");
  const follow = round.entries.length ? "Go on following" : "Follow each tile";
  return h(
    "section.card.stack",
    h("h2", `Round ${round.index + 1}`),
    h(
      "div.pairs",
      names.map((name, seat) => ending(`${name} went out`, seat)),
      ending("It blocked", -1),
      h("a.button", { href: keeper.address(round.index) }, follow),
    ),
  );
}

function runningSheet(keeper) {
  const { names, rules, rows } = keeper.state;
  const cell = ({ changes, scores }, [seat]) =>
    h("td", changes && [changes[seat] !== 0 && h("span.muted", signed(changes[seat]), " "), number(scores[seat])]);
  const correct = async ({ round, followed }) =>
    followed ? location.assign(keeper.address(round)) : enterRound(keeper, await keeper.fetchRound(round));
  const lines = (row) =>
    h(
      "tbody",
      h(
        "tr",
        h(
          "td",
          { rowspan: 2 },
          button(row.round + 1, () => correct(row), "", { "aria-label": `Correct round ${row.round + 1}` }),
        ),
        sides(rules).map((side) => cell(row, side)),
      ),
      h(
        "tr",
        h(
          "td",
          { colspan: sides(rules).length },
          h("p.muted", capital(row.summary)),
          row.findings.map((text) => h("p.note", prose(text))),
        ),
      ),
    );
  const headings = ["Round", ...sides(rules).map((side) => sideName(side, names))].map((text) => h("th", text));
  const hint = rows.length ? "Tap a round’s number to correct it." : "No round has been written yet.";
  return h("section.card.stack", h("table.sheet", h("thead", h("tr", headings)), rows.map(lines)), h("p.muted", hint));
}

async function showRules(keeper) {
  const agree = async (terms) => {
    await keeper.send("/terms", terms);
    keeper.draw();
    dialog.close();
  };
  const dialog = openDialog("Players and rules", termsForm(await api("/info"), keeper.state, "Agree", agree));
}

export const sheetScreen = (keeper) => () => {
  const { title, reading, rules, round } = keeper.state;
  const tools = h(
    "div.tools",
    button([icon("undo"), "Undo"], keeper.undo, ".quiet", { disabled: !keeper.undos.length }),
    button([icon("hint"), "May I pass?"], () => askAboutPass(rules, round.ends), ".quiet"),
    button([icon("rules"), "Rules"], () => showRules(keeper), ".quiet"),
    button([icon("download"), "Export"], () => showExports(keeper), ".quiet"),
  );
  return [
    h(title ? "h1" : "h1.sr-only", title || "Score sheet"),
    reading.length > 0 && h("div.note", reading.map((text) => h("p", prose(text)))),
    h("div.columns", h("div.stack", scoreboard(keeper.state), nextRound(keeper), tools), runningSheet(keeper)),
  ];
};
