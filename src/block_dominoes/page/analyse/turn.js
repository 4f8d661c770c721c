// The card for the turn on show: your moves ranked, or another player's likely replies.
import { moveList } from "../ui/coach/move-list.js";
import { moveText } from "../ui/coach/move-text.js";
import { percent, UNITS } from "../ui/coach/units.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tc, tn } from "../ui/language.js";
import { tile } from "../ui/tiles.js";

const EFFORTS = [1, 4, 16, 32];
const LIKELIEST = 3;
const CALLS = { pass: t("Pass"), "false pass": t("False pass") };

export function turnCard(board, step, waiting) {
  const { to_play, seat, names, hand_sizes } = step.state;
  const heading = (text) => h("h2.grow", { tabindex: -1 }, text);
  const status = waiting && h(
    "div.row",
    h(waiting.hasFailed ? "p.error.grow" : "p.muted.grow", { role: "status" }, waiting.text),
    waiting.hasFailed && h("button", { onclick: () => board.think(waiting.effort) }, t("Try again")),
  );
  if (to_play === null) {
    const out = hand_sizes.indexOf(0);
    return [
      heading(
        out < 0
          ? t("The round is blocked")
          : out === seat
          ? t("You went out")
          : t("{name} went out", { name: names[out] }),
      ),
    ];
  }
  const title = h(
    "div.row.wrap.title",
    heading(to_play === seat ? t("Your turn") : t("{name} to play", { name: names[to_play] })),
    sizes(step.state),
  );
  return to_play === seat ? [title, ownTurn(board, step, waiting), status] : [title, replies(board, step), status];
}

/** How many tiles each of the others holds. */
function sizes({ names, hand_sizes, seat }) {
  const held = (size, at) =>
    h(
      "span",
      {
        role: "img",
        "aria-label": tn("{name} holds {count} tile", "{name} holds {count} tiles", size, { name: names[at] }),
      },
      h("span.clipped", names[at]),
      tile(null, { upright: true }),
      size,
    );
  return h("div.sizes.muted", hand_sizes.map((size, at) => at !== seat && held(size, at)));
}

function ownTurn(board, step, waiting) {
  const { state, analysis } = step;
  const play = (move) => board.play(step, move);
  if (state.offered[0] === "pass") {
    const pass = h("button.primary", { name: step.name, onclick: () => play("pass") }, CALLS.pass);
    return [h("p", t("None of your tiles fits.")), pass];
  }
  if (!analysis) return null;
  const { hints, lead, effort } = analysis;
  const harder = lead && EFFORTS.find((more) => more > effort);
  const longer = harder && button(t("Think longer"), () => void board.think(harder), ".grow");
  if (longer && waiting && !waiting.hasFailed) longer.ariaDisabled = true;
  const best = (hints.find((hint) => hint.for_match) ?? hints[0]).move;
  const list = moveList({ ...analysis, names: state.names }, board.stage.mark, best, step.next?.turn.move, play);
  return [list, lead && margins(analysis), longer];
}

/** The first move's lead over the second, for each effort that was spent on it. */
function margins(analysis) {
  const [first, second] = analysis.hints.map((hint) => hint.move);
  const { mean, margin } = UNITS[analysis.unit];
  const isAlike = (it) => it?.hints[0].move === first && it.hints[1].move === second;
  const all = (it) => it ? [...all(it.earlier), it] : [];
  const widest = Math.max(...all(analysis).map(({ lead }) => lead.margin));
  function row(each) {
    const bar = h("span.margin");
    bar.style.width = `${100 * each.lead.margin / (widest || 1)}%`;
    const gap = `${isAlike(each) ? mean(each.lead.points) : ""} ± ${mean(each.lead.margin)}`;
    return h("li", h("span", tn("{count} deal", "{count} deals", each.worlds)), h("span", bar), h("b", gap));
  }
  const moves = { first: moveText(first), second: moveText(second) };
  const verdict = analysis.lead.points <= analysis.lead.margin
    ? t("{first} and {second} are within the margin of error.", moves)
    : analysis.hints[1].rank === 1
    ? t("{first} is ahead of {second}, but by too little to call it better.", moves)
    : t("{first} is ahead of {second} by more than the margin of error.", moves);
  return h("div.margins.muted", { role: "status" }, h("p", verdict, " ", margin), h("ol", all(analysis).map(row)));
}

/** A button for each turn, in an order that does not wait for the chances, so that none moves under a finger. */
function replies(board, step) {
  const { state: { offered }, analysis } = step;
  const chances = analysis?.replies;
  const most = chances && Math.max(...Object.values(chances));
  function key(move) {
    const [text, on] = move.split(" on ");
    const fitsTwoWays = offered.some((other) => other !== move && other.startsWith(`${text} on`));
    const chance = move === "false pass" ? undefined : chances && (chances[move] ?? 0);
    const isTaken = step.next && move === (step.next.turn.false_pass ? "false pass" : step.next.turn.move);
    const node = h(
      `button${chance === 0 ? ".never" : ""}${isTaken ? ".taken" : ""}`,
      {
        name: step.name,
        "aria-label": CALLS[move] ?? moveText(move),
        "aria-description": chance >= 0 && percent(chance),
        onclick: () => board.play(step, move),
      },
      move in CALLS ? h("b", CALLS[move]) : tile(text),
      h(
        "span",
        fitsTwoWays && h("b", tc("under a tile", "on {end}", { end: on }), " "),
        chance >= 0 && percent(chance),
      ),
    );
    node.style.setProperty("--chance", `${chance ? 35 * chance / most : 0}%`);
    return node;
  }
  const likeliest = Object.entries(chances ?? {}).slice(0, LIKELIEST).map(([move, it]) =>
    `${moveText(move)} (${percent(it)})`
  );
  return [
    h("div.replies", { role: "group", "aria-label": t("Turns and their chances") }, offered.map(key)),
    chances && h("p.muted", t("Likeliest: {moves}.", { moves: likeliest.join(", ") })),
  ];
}
