// How one player's prospects moved through a round.
import { UNITS } from "../ui/coach/units.js";
import { svg } from "../ui/dom.js";

const [LEFT, RIGHT, TOP, HEIGHT] = [38, 312, 8, 100];

/** Step 0 is the deal, step `turn + 1` a turn, and step `last` the result. `go(step)` hears a click. */
export function chart({ prospects, grades, summaries, unit, even }, seat, step, last, go) {
  const own = prospects.filter((prospect) => prospect.seat === seat);
  const [words, result] = [UNITS[unit], even + summaries[seat].result];
  const line = [...own.flatMap(({ turn, before, after }) => [[turn + 1, before], [turn + 1, after]]), [last, result]];
  const [high, low] = words.range(line.map(([, value]) => value));
  const x = (step) => LEFT + (RIGHT - LEFT) * step / last;
  const y = (value) => TOP + HEIGHT * (high - value) / (high - low);
  const path = line.map(([step, value]) => `${x(step)} ${y(value)}`).join("L");
  const rule = (value) => [
    svg("path.rule", { d: `M${LEFT} ${y(value)}H${RIGHT}` }),
    svg("text", { x: LEFT - 6, y: y(value) + 4 }, words.tick(value)),
  ];
  const isMistake = (turn) => grades.some((grade) => grade.turn === turn && grade.verdict === "mistake");
  const dot = (kind, step, value) => svg(kind, { cx: x(step), cy: y(value), r: kind === "circle" ? 2.5 : 4.5 });
  function onclick({ offsetX }) {
    go(Math.round((offsetX * 320 / node.clientWidth - LEFT) / (RIGHT - LEFT) * last));
  }
  const label = words.chart(own.map(({ after }) => words.figure(after)).join("; "), words.figure(result));
  const node = svg(
    "svg.plot.chart",
    { viewBox: "0 0 320 116", role: "img", "aria-label": label, onclick },
    [high, even, low].map(rule),
    svg("path.area", { d: `M${x(line[0][0])} ${y(even)}L${path}V${y(even)}` }),
    svg("path.cursor", { d: `M${x(step)} 2V114` }),
    svg("path.line", { d: `M${path}` }),
    own.map(({ turn, after }) => dot(isMistake(turn) ? "circle.slip" : "circle", turn + 1, after)),
    dot("circle", last, result),
  );
  return node;
}
