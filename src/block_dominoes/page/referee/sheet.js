// The scores, large enough to read across a table, and what can be done next.
import { button, linkButton, OPENS } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { HAS_SERVER } from "../ui/host.js";
import { t, tc } from "../ui/language.js";
import { announce, onStatus, toast } from "../ui/notices.js";
import { sharePostcard } from "../ui/postcard.js";
import { onceUnlessConfirmed } from "../ui/repeats.js";
import { rulesCard } from "../ui/rules-card.js";
import { peopleOf, sidesOf } from "../ui/sides.js";
import { capital, number } from "../ui/words.js";
import * as api from "./api.js";
import { prose, steadyButton, tool } from "./controls.js";
import { enterRound } from "./entry.js";
import { startNext, tally } from "./evening.js";
import { showExports, showLinks } from "./exports.js";
import { afterNightMatch, isSettled, mayUndo, nightHeading, waysToNight } from "./night.js";
import { askAboutPass } from "./pass.js";
import { enterPoints } from "./points.js";
import { hasSums, runningSheet } from "./running.js";
import { stakesOf } from "./saving.js";
import { termsForm } from "./terms.js";
import { reverse } from "./undoing.js";

/** Each side's score in large figures. */
export function bigScores({ names, sides, scores, winner }) {
  const side = ({ name, seat }) =>
    h(seat === winner ? "div.won" : "div", h("span", name), h("b", number(scores[seat])));
  const element = h("div.scores", sidesOf({ names, sides }).map(side));
  element.style.setProperty("--figures", Math.max(3, ...scores.map((score) => String(score).length)));
  const words = names.flatMap((name) => name.split(" "));
  element.style.setProperty("--letters", Math.min(16, Math.max(...words.map((word) => word.length))));
  return element;
}

function scoreboard(keeper, evening) {
  const { state } = keeper;
  const { scores, winner, standing, rows } = state;
  const last = rows.findLast((row) => row.changes);
  const lines = last && hasSums(last) ? last.explanation.map(capital) : [];
  const totals = sidesOf(state).map(({ name, seat }) => `${name} ${scores[seat]}.`);
  announce([...lines, ...totals, standing].join(" "));
  return h(
    "section.felt.stack.scoreboard",
    { "aria-label": t("Scores") },
    bigScores(state),
    lines.length > 0 && h(lines.length > 2 ? "div.sums.long" : "div.sums", lines.map((line) => h("p", line))),
    winner === null ? !isSettled(keeper) && h("p", standing) : h("h2.won", standing),
    tally(state, evening),
  );
}

function waysToWrite(keeper) {
  const { names, round } = keeper.state;
  if (round.in_points) {
    const side = ({ name, seat }) =>
      button(t("Points for {name}", { name }), () => enterPoints(keeper, round, seat), ".primary", OPENS);
    const place = { number: round.index + 1 };
    const question = [
      t("Nobody scored again?"),
      t("The last round is saved already. This would be round {number}.", place),
      t("Save the round"),
    ];
    const write = () => keeper.edit(round, { entries: [{ kind: "scored", seat: 0, value: 0 }] });
    const tie = (click) => onceUnlessConfirmed("tie", click, question, write);
    return [sidesOf(keeper.state).map(side), steadyButton("tie", t("Nobody scored"), tie)];
  }
  const people = peopleOf(names);
  const isFollowed = round.ends.length > 0;
  const ending = (label, out) =>
    button(label, () => enterRound(keeper, round, out), isFollowed ? "" : ".primary", OPENS);
  const follow = (look, label) => linkButton(label, keeper.address(round.index), look);
  return [
    isFollowed && follow(".primary", t("Go on following")),
    people.map((name, seat) => ending(t("Went out: {name}", { name }), seat)),
    ending(t("It blocked"), null),
    !isFollowed && people.length === names.length && follow("", t("Follow each tile")),
  ];
}

function afterTheMatch({ state, mayWrite }, evening) {
  const standing = sidesOf(state).map(({ name, seat }) => ({ name, score: state.scores[seat] }));
  return h(
    "div.pairs",
    mayWrite && button(t("Start a new sheet"), () => startNext(state, evening), ".primary"),
    button(t("Share the result"), () => sharePostcard(standing, state.moments), "", OPENS),
    mayWrite && linkButton(t("Other players or another game"), "/referee", ".quiet"),
  );
}

function nextRound(keeper, evening) {
  const { round, winner } = keeper.state;
  if (isSettled(keeper)) return afterNightMatch(keeper);
  if (winner !== null) return afterTheMatch(keeper, evening);
  const watching = [
    h("p.muted", t("You are watching. The sheet updates by itself.")),
    round.ends.length > 0 && linkButton(t("Watch the tiles"), keeper.address(round.index)),
  ];
  return h(
    "section.card.stack",
    h("div.row.wrap", h("h2", t("Round {number}", { number: round.index + 1 })), stakesOf(round)),
    keeper.mayWrite ? h("div.pairs", waysToWrite(keeper)) : watching,
    keeper.night && waysToNight(keeper, ".quiet"),
  );
}

async function showRules(keeper) {
  if (!keeper.mayWrite || keeper.night) return openDialog(t("Rules"), rulesCard(keeper.state.card));
  const { version, names, rules } = keeper.state;
  const clash = () =>
    toast(t("The names or rules were changed on another phone meanwhile. Open Rules again to see them."));
  const agree = (terms) => keeper.agree(version, terms).catch(onStatus([409], clash)).then(() => dialog.close());
  const initial = { names: peopleOf(names), rules, isPad: peopleOf(names).length < names.length };
  const dialog = openDialog(t("Players and rules"), termsForm(await api.info(), initial, t("Agree"), agree));
}

function tools(keeper) {
  const { rules, round } = keeper.state;
  const about = ({ round }) => round === null ? t("The names and rules") : t("Round {number}", { number: round + 1 });
  function reversing(stack, label) {
    const change = keeper.state[stack];
    return tool(
      stack,
      "undo",
      label,
      async (click) => (stack === "redo" || await mayUndo(keeper)) && reverse(keeper, stack, click),
      {
        disabled: !change || keeper.night?.ended_at_time,
        title: change && about(change),
      },
    );
  }
  return h(
    "div.tools",
    keeper.mayWrite && [reversing("undo", t("Undo")), reversing("redo", t("Redo"))],
    tool(
      "may pass",
      "hint",
      tc("short label under an icon", "May I pass?"),
      () => askAboutPass(rules, round.ends),
      OPENS,
    ),
    tool("rules", "rules", t("Rules"), () => showRules(keeper), OPENS),
    keeper.mayWrite && HAS_SERVER && tool("share", "people", t("Share"), () => showLinks(keeper), OPENS),
    tool("export", "download", t("Export"), () => showExports(keeper), OPENS),
  );
}

export function sheetScreen(keeper, evening) {
  const { title, reading } = keeper.state;
  return [
    keeper.night ? nightHeading(keeper) : h(title ? "h1" : "h1.sr-only", title || t("Score sheet")),
    reading.length > 0 && h("div.note", reading.map((text) => h("p", prose(text)))),
    h(
      "div.columns",
      h("div.stack", scoreboard(keeper, keeper.night ? [] : evening), nextRound(keeper, evening), tools(keeper)),
      runningSheet(keeper),
    ),
    !HAS_SERVER &&
    h("p.muted", t("A second phone on this sheet needs a computer that runs the Block Dominoes server.")),
  ];
}
