// The review: a match's finished rounds from one seat, with each choice graded.
import { boardLink } from "../ui/coach/board-link.js";
import { clues } from "../ui/coach/clues.js";
import { countView } from "../ui/coach/count.js";
import { moveList } from "../ui/coach/move-list.js";
import { moveText } from "../ui/coach/move-text.js";
import { Stage } from "../ui/coach/stage.js";
import { UNITS } from "../ui/coach/units.js";
import { verdictOf } from "../ui/coach/verdict.js";
import { button, linkButton, select } from "../ui/controls.js";
import { $, fill, h, refill } from "../ui/dom.js";
import { history as tab, location } from "../ui/host.js";
import { t, tc, tn } from "../ui/language.js";
import { addMasthead, deadEnd } from "../ui/masthead.js";
import { attempt, toast } from "../ui/notices.js";
import { stepper } from "../ui/stepper.js";
import { shownName, turnText } from "../ui/words.js";
import * as api from "./api.js";
import { chart } from "./chart.js";
import { showHindsight, summaryOf } from "./grades.js";

const EFFORTS = [8, 32];

const query = new URLSearchParams(location.search);
const id = encodeURIComponent(query.get("table") ?? query.get("sheet"));
const routes = query.has("sheet") ? api.sheet : api.table;
const followed = query.has("round") ? `&round=${encodeURIComponent(query.get("round"))}` : "";
const [way, source] = query.has("sheet")
  ? [t("Score sheet"), `/referee#sheet=${id}${followed}`]
  : [t("Table"), `/t/${id}`];
const stage = new Stage();
const steps = stepper(draw);
const [card, known, prospects, summary] = ["move", "known", "prospects", "summary"].map((name) =>
  h(`section.card.stack.${name}`)
);
const working = h("div.row.working", { hidden: true });
const answers = new Map();
const reviews = [];
let rows, rounds, round, seat, step, run, drawn = 0;

/** A finished round does not change, so nothing is asked for twice. */
async function ask(route, place, signal) {
  const key = `${route} ${place}`;
  if (!answers.has(key)) answers.set(key, await routes[route](id, place, signal));
  return answers.get(key);
}

const roundName = (number) => t("Round {number}", { number: number + 1 });
const reviewOf = async (number, signal) => reviews[number] = await ask("review", number, signal);
const mistakes = () =>
  reviews.flatMap(({ grades }) => grades).filter((it) => it.seat === seat && it.verdict === "mistake");
const positionOf = ({ round, turn, effort }) => ask("choice", [round, turn, effort]);

/** Search this choice again with more effort. Its grade then stands in place of the first. */
async function thinkLonger(grade, effort) {
  const { hints } = await positionOf({ ...grade, effort });
  const { verdict, best, loss } = hints.find(({ move }) => move === grade.played);
  Object.assign(grade, { verdict, best, loss, effort });
  drawSummary();
  if (!$(".retrying")) await draw(step);
}

function longerButton(grade) {
  const effort = EFFORTS.find((more) => more > (grade.effort ?? 1));
  const node = effort && button(t("Think longer"), () => {
    node.textContent = t("Thinking…");
    return thinkLonger(grade, effort).finally(() => node.textContent = t("Think longer"));
  }, ".grow");
  return node;
}

async function open(number, at = 0) {
  [round] = await Promise.all([ask("round", number), reviewOf(number)]);
  rounds.value = number;
  steps.go(at, round.history.length + 1);
  drawSummary();
}

/** So that a reload, or Back from a lesson, returns to it. */
function keepPlace(place) {
  try {
    tab.replaceState({ place }, "");
  } catch {
    // Safari refuses many changes in a short time.
  }
}

function setRetrying(isOn) {
  $("main").classList.toggle("retrying", isOn);
  return ++drawn;
}

async function draw(at) {
  if (!round) return; // a tap before the first review has come
  step = at;
  const mine = setRetrying(false);
  const { history, names, layout, dealt, explanation, round: number } = round;
  keepPlace({ number, step, seat });
  const turn = history[step - 1];
  const grade = reviews[number].grades.find((grade) => grade.turn === step - 1);
  const position = grade?.seat === seat && await positionOf(grade).catch((error) => toast(error.message));
  if (mine !== drawn) return;
  const picture = chart(reviews[number], seat, step, history.length + 1, steps.go);
  fill(
    prospects,
    h("h2", t("Prospects")),
    picture,
    h("p.muted", UNITS[reviews[number].unit].prospects),
  );
  const all = mistakes();
  const next = all.find((it) => it.round > number || (it.round === number && it.turn >= step));
  const onward = next && button(t("Next mistake"), () => open(next.round, next.turn + 1), ".grow");
  const told = h(
    "div",
    { role: "status" },
    h("h2", turn ? turnText(turn, names) : step ? explanation[0] : roundName(number)),
    grade && verdictOf(grade, reviews[number]),
    grade?.effort && h("p.muted", t("This is after thinking {effort} times as long.", grade)),
  );
  // A choice is shown as it stood before its move.
  const analyse = boardLink(
    reviews[number].positions[seat][Math.min(position ? step - 1 : step, history.length)],
    names,
  );
  known.hidden = !position;
  if (position) {
    fill(known, h("h2", t("The count before this move")), h("div.panel.stack", countView(position.count, position)));
    const onplay = (move) => list.replaceWith(list = moveList(position, stage.mark, move, grade.played));
    stage.show(position, { onplay });
    let list = moveList(
      position,
      stage.mark,
      grade.verdict === "mistake" ? grade.best : grade.played,
      grade.played,
    );
    const again = grade.verdict === "mistake" && button(tc("a move", "Try again"), () => retry([grade], 0), ".grow");
    const hindsight = button(t("Hindsight"), async () => {
      hindsight.textContent = t("Solving…");
      const answer = await ask("hindsight", [grade.round, grade.turn]).finally(() =>
        hindsight.textContent = t("Hindsight")
      );
      if (hindsight.isConnected) showHindsight(answer, round, grade.played);
    }, ".grow");
    return refill(card, told, h("div.row", again, hindsight, onward), list, h("div.row", longerButton(grade), analyse));
  }
  const down = layout.tiles.filter((laid) => laid.turn < step).map((laid) => laid.tile);
  stage.show({ layout, hand: dealt[seat].filter((tile) => !down.includes(tile)) }, { turn: step - 1 });
  const note = !step
    ? t("Step through it. Each choice is graded by what its player could know.")
    : turn?.false_pass
    ? tn("A false pass, which costs {count} point.", "A false pass, which costs {count} points.", round.rules.penalty)
    : turn && !grade && t("There was no choice.");
  const again = !step && all.length > 0 &&
    button(tn("Retry {count} mistake", "Retry {count} mistakes", all.length), () => retry(all, 0), ".grow.primary");
  refill(card, told, note && h("p.muted", note), (again || onward) && h("div.row", again, onward), analyse);
}

/** Put the player back before each of these mistakes in turn. */
async function retry(queue, index) {
  const grade = queue[index];
  const position = await positionOf(grade);
  setRetrying(true);
  rounds.value = grade.round;
  const back = button(t("Back to the review"), () => open(grade.round, grade.turn + 1), ".grow");
  const onward = index + 1 < queue.length
    ? button(t("Next mistake"), () => retry(queue, index + 1), ".grow.primary")
    : back;
  const judge = ({ move, verdict, loss }) => [
    verdict !== "mistake",
    verdict === "mistake"
      ? UNITS[position.unit].loses(moveText(move), loss)
      : verdict === "best"
      ? t("Yes: {move} is the best move.", { move: moveText(move) })
      : t("Yes: {move} is as good as any.", { move: moveText(move) }),
  ];
  fill(
    card,
    h(
      "div.row",
      h("h2.grow", tc("a move", "Try again")),
      h("span.badge", t("{done} of {all}", { done: index + 1, all: queue.length })),
      h("button.quiet", { onclick: () => back.click() }, tc("retrying", "Stop")),
    ),
    h("p", t("{move} was played here. Find a better move.", { move: moveText(grade.played) })),
    clues(position, round.names),
  );
  stage.ask(position, card, { judge, onward });
  scrollTo(0, 0);
}

function drawSummary() {
  const done = reviews.filter(Boolean);
  const isWhole = done.length === rows.length;
  const scope = isWhole
    ? tn("{count} round", "{count} rounds", rows.length)
    : tn("{done} of {count} round", "{done} of {count} rounds", rows.length, { done: done.length });
  const more = !isWhole && !run && button(t("Review every round"), () => void reviewAll(), ".grow");
  refill(summary, h("div.row", h("h2.grow", t("Luck and skill")), h("span.badge", scope)), summaryOf(done, seat), more);
}

const reviewAll = attempt(async () => {
  const { signal } = run = new AbortController();
  const bar = h("progress.grow", { max: rows.length, value: 0, "aria-label": t("Rounds reviewed") });
  fill(working, t("Reviewing"), bar, h("button", { onclick: () => run.abort() }, t("Cancel"))).hidden = false;
  try {
    for (const row of rows) {
      if (signal.aborted) break;
      await reviewOf(row.round, signal);
      bar.value = rows.indexOf(row) + 1;
      drawSummary();
    }
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    [run, working.hidden] = [null, true];
    drawSummary();
    if (!$(".retrying")) draw(step);
  }
});

async function start() {
  fill($("main"), h("p.card", { role: "status" }, t("The coach is thinking…")));
  const sheet = await routes.rounds(id);
  rows = sheet.rows;
  if (!rows.length) throw new Error(t("No round of this match has ended yet."));
  const first = rows.find((row) => String(row.round) === query.get("round"))?.round;
  ({ seat } = await reviewOf(first ?? rows[0].round));
  if (query.has("sheet")) seat = Math.max(0, sheet.names.findIndex((_, at) => String(at) === query.get("seat")));
  const place = rows.some((row) => row.round === tab.state?.place?.number) ? tab.state.place : {};
  seat = place.seat ?? seat;
  const numbers = rows.map((row) => [row.round, roundName(row.round)]);
  rounds = select({ "aria-label": t("Round"), onchange: attempt(() => open(Number(rounds.value))) }, numbers);
  const onchange = attempt(({ target }) => (seat = target.selectedIndex, open(round.round, step)));
  const seats = select({ "aria-label": t("Player"), onchange }, [...sheet.names.map(shownName).entries()], seat);
  const top = h("div.row.wrap.top", h("h1", tc("page", "Review")), rounds, seats);
  fill(
    $("main"),
    top,
    working,
    h("div.study", h("div", stage.element, steps.element), h("div.stack", card, known, prospects, summary)),
  );
  await open(place.number ?? first ?? rows[0].round, place.step);
  if (first === undefined && rows.length > 1) reviewAll();
}

addMasthead(linkButton(way, source, ".quiet"));
if (query.has("table") || query.has("sheet")) start().catch((error) => fill($("main"), deadEnd(error.message)));
else {fill(
    $("main"),
    deadEnd(t("Choose a match under History and progress, or open a record there, and press Review.")),
  );}
