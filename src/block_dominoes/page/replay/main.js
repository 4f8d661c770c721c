// Looking through a match's finished rounds, move by move, with every hand face up.
import { Board } from "../ui/board.js";
import { boardLink } from "../ui/coach/board-link.js";
import { iconButton, linkButton, select } from "../ui/controls.js";
import { $, fill, h } from "../ui/dom.js";
import { history, location } from "../ui/host.js";
import { t } from "../ui/language.js";
import { addMasthead, deadEnd } from "../ui/masthead.js";
import { attempt, toast } from "../ui/notices.js";
import { downloadRecord, roundResult } from "../ui/results.js";
import { stepper } from "../ui/stepper.js";
import { isYou, standingText, turnText } from "../ui/words.js";
import * as api from "./api.js";

const id = location.pathname.split("/")[2];
const board = new Board();
const caption = h("p", { role: "status" });
const details = h("div.stack");
const review = linkButton(t("Review"), `/review?table=${id}`, ".grow");
const steps = stepper(draw);
let round, positions, wanted;

function draw(step) {
  const { names, history, layout, dealt, outcome, explanation, boneyard } = round;
  const isEnd = step === history.length;
  const down = layout.tiles.filter((laid) => laid.turn < step).map((laid) => laid.tile);
  const hands = dealt.map((hand) => hand.filter((tile) => !down.includes(tile)));
  const scores = isEnd ? round.scores : round.scores_before;
  const { seat } = history[step] ?? history.at(-1);
  board.show(layout, { turn: step - 1 });
  fill(caption, step ? `${turnText(history[step - 1], names)}. ` : t("The deal."), isEnd && explanation[0]);
  fill(
    details,
    roundResult(names, isEnd && outcome, { hands, boneyard, explanation: isEnd ? explanation : [] }),
    h("p.muted", standingText(round, scores)),
    boardLink(
      positions[seat][step],
      names,
      isYou(names[seat]) ? t("Analyse from your seat") : t("Analyse as {name}", { name: names[seat] }),
    ),
  );
}

const fetchRound = (index) => Promise.all([api.tableRound(id, index), api.positions(id, index)]);

function show(index, replies) {
  [round, { positions }] = replies;
  history.replaceState(null, "", `?round=${index}`);
  steps.go(0, round.history.length);
}

async function load(index) {
  wanted = index;
  const replies = await fetchRound(index);
  if (index === wanted) show(index, replies);
}

async function start() {
  const { rows, has_record } = await api.tableSheet(id);
  if (!rows.length) return location.replace(`/t/${id}`);
  const first = rows[new URLSearchParams(location.search).get("round")]?.round ?? 0;
  const replies = await fetchRound(first); // before there is any control to tap
  const options = rows.map((row) => [row.round, `${t("Round {round}", { round: row.round + 1 })} · ${row.arithmetic}`]);
  const onchange = () => load(rounds.value).catch((error) => toast(error.message));
  const rounds = select({ "aria-label": t("Round"), onchange }, options, first);
  const save = has_record && iconButton("download", t("Download the record"), attempt(() => downloadRecord(id)));
  const links = h("div.row", review, linkButton(t("To the table"), `/t/${id}`, ".grow"), save);
  board.element.classList.add("felt");
  fill(
    $("main"),
    h(
      "div.stack.replay",
      h("h1.sr-only", t("Look through the match")),
      h("div", board.element, steps.element),
      h("div.card.stack", rounds, caption, details, links),
    ),
  );
  show(first, replies);
}

addMasthead();
start().catch((error) => fill($("main"), deadEnd(error.message)));
