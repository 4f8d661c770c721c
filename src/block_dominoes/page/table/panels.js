// The parts of the table that only show a frame: the score, the other seats and the list of turns.
import { fill, h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t, tc } from "../ui/language.js";
import { shortNames } from "../ui/names.js";
import { itemLines } from "../ui/results.js";
import { tile } from "../ui/tiles.js";
import { areAllied, levelOf, number, series, tileCount, turnText } from "../ui/words.js";

const PLACES = { 2: ["near", "across"], 3: ["near", "left", "right"], 4: ["near", "left", "across", "right"] };

/** Each seat with where it lies, for somebody who is at the first. Clockwise, the next player sits on the left. */
export function placesFrom(first, { seats: { length }, rules }) {
  const step = rules.direction === "anticlockwise" ? length - 1 : 1;
  return PLACES[length].map((place, index) => [(first + index * step) % length, place]);
}

export function scoreBoard({ sides, counts, goal, names, scores, seat, round, kind, parent, practice, items, phase }) {
  const side = (seats) => {
    const score = scores[seats[0]];
    const node = h(
      "div.side",
      shortNames(...seats.map((seat) => names[seat])),
      h("b", number(score)),
      phase === "playing" && itemLines(items, seats),
    );
    node.classList.toggle("mine", seats.includes(seat));
    node.style.setProperty("--way", Math.max(0, score / goal));
    return node;
  };
  const target = number(goal);
  const about = kind === "swap" ? [parent ? t("Other seat") : t("Practice"), t("No score")] : [
    t("Round {round}", { round: round + 1 }),
    counts === "rounds" ? t("first to {target}", { target }) : t("to {target}", { target }),
  ];
  return [
    h("a.button.quiet", { href: "/", "aria-label": t("Home") }, icon("back")),
    h(
      "p.about.muted",
      h("span", about[0]),
      h("b", about[1]),
      practice && kind !== "swap" && h("span", tc("kind of match", "practice")),
    ),
    h("div.sides", sides.map(side)),
  ];
}

/** What to say of a person who is not simply here. */
export const absence = ({ bot, stand_in, connected, returning }) =>
  returning ? t("back soon") : stand_in ? t("bot playing") : !bot && !connected && t("away");

/** Beside a bot's name, which may be a nickname or, in a match from a record, a person's. */
const botBadge = ({ bot, level }) =>
  h(
    "span.bot",
    icon("computer"),
    h("span.sr-only", tc("before a level", "Computer:"), " "),
    h("span", levelOf({ name: bot, level })),
  );

const backs = (count) => h("span.backs", Array.from({ length: count }, () => tile(null, { upright: true })));

/** A seat's latest turn: its tile, or its knock. */
function lastTurn({ move, false_pass, ends }) {
  if (move !== "pass") return h("span.last", h("span.sr-only", t("Last tile:")), tile(move.split(" ")[0]));
  return h("p.bubble", false_pass ? t("False pass") : t("Pass on {ends}", { ends: series([...new Set(ends)]) }));
}

/** The `near` plate is for a watcher, who looks on from behind the first seat. */
export function plates(frame) {
  const { seat: mine, seats, sides, rules, hand_sizes, history, to_play, boneyard_size } = frame;
  const plate = ([seat, place]) => {
    const player = seats[seat];
    const last = history.findLast((turn) => turn.seat === seat);
    const isPartner = rules.teams && areAllied({ sides }, mine ?? 0, seat);
    const role = series(
      [isPartner && mine !== null && tc("of the reader", "partner"), absence(player)].filter(Boolean),
    );
    return h(
      `div.seat.${place}${isPartner ? ".partner" : ""}`,
      { "data-seat": seat, "aria-current": seat === to_play && "true" },
      h(
        "div.who",
        h("p.name", !player.bot && h(player.connected ? "i.dot.on" : "i.dot"), shortNames(player.name)),
        player.bot && botBadge(player),
      ),
      h(
        "div.held",
        h("b", { role: "img", "aria-label": tileCount(hand_sizes[seat]) }, hand_sizes[seat]),
        backs(hand_sizes[seat]),
        last && lastTurn(last),
      ),
      role !== "" && h("small.role.clipped", role),
    );
  };
  const boneyard = h(
    "div.boneyard",
    backs(Math.min(boneyard_size, 6)),
    h("small", t("Boneyard {size}", { size: boneyard_size })),
  );
  const [near, ...others] = placesFrom(mine ?? 0, frame).map(plate);
  return { near, others: [others, boneyard_size > 0 && boneyard] };
}

function turnItem(turn, names) {
  const picture = turn.move === "pass" ? h("span.badge", tc("a turn", "pass")) : tile(turn.move.split(" ")[0]);
  return h("li.row", h("span.grow", turnText(turn, names)), h("span", { "aria-hidden": "true" }, picture));
}

/** Fill a list with the round's turns, the latest first. */
export function turnList(list, { history, names }) {
  list.dataset.empty = t("Each turn will be listed here.");
  return fill(list, history.map((turn) => turnItem(turn, names)).reverse());
}
