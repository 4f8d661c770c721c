// The parts of the table that only show a frame: the score, the other seats and the list of turns.
import { h } from "../shared/dom.js";
import { unitOf } from "../shared/games.js";
import { icon } from "../shared/icons.js";
import { shortNames } from "../shared/names.js";
import { itemLines } from "../shared/results.js";
import { tile } from "../shared/tiles.js";
import { counted, levelOf, number, sides, turnText } from "../shared/words.js";

const PLACES = { 2: ["across"], 3: ["left", "right"], 4: ["left", "across", "right"] };

export const goal = ({ scoring, target }) => number(scoring === "add" ? target : -target);

export function scoreBoard({ rules, names, scores, seat, round, kind, parent, practice, items, phase }) {
  const side = (seats) => {
    const score = scores[seats[0]];
    const node = h(
      "div.side",
      shortNames(...seats.map((seat) => names[seat])),
      h("b", number(score)),
      phase === "playing" && itemLines(items, seats),
    );
    node.classList.toggle("mine", seats.includes(seat));
    node.style.setProperty("--way", Math.max(0, rules.scoring === "add" ? score : -score) / rules.target);
    return node;
  };
  const about = kind === "swap"
    ? [parent ? "Other seat" : "Practice", "No score"]
    : [`Round ${round + 1}`, unitOf(rules) === "rounds" ? `first to ${goal(rules)}` : `to ${goal(rules)}`];
  return [
    h("a.button.quiet", { href: "/", "aria-label": "Home" }, icon("back")),
    h("p.about.muted", h("span", about[0]), h("b", about[1]), practice && kind !== "swap" && h("span", "practice")),
    h("div.sides", sides(rules).map(side)),
  ];
}

/** What to say of a person who is not simply here. */
export const absence = ({ bot, stand_in, connected, returning }) =>
  returning ? "back soon" : stand_in ? "bot playing" : !bot && !connected && "away";

/** Beside a bot's name, which may be a nickname or, in a match from a record, a person's. */
const botBadge = ({ bot, level }) =>
  h("span.bot", icon("computer"), h("span.sr-only", "Computer: "), h("span", levelOf({ name: bot, level })));

const standing = (tiles) => h("span.backs", tiles.map((text) => tile(text, { upright: true })));
const faceDown = (count) => standing(Array(count).fill(null));

export function otherSeats({ seat: mine, seats, rules, hand_sizes, history, to_play, boneyard_size, result }) {
  // Clockwise, the next player sits on the left.
  const step = rules.direction === "anticlockwise" ? seats.length - 1 : 1;
  const plate = (place, index) => {
    const seat = (mine + (index + 1) * step) % seats.length;
    const player = seats[seat];
    const last = history.findLast((turn) => turn.seat === seat);
    const role = absence(player) || rules.teams && place === "across" && "partner";
    const tags = [counted(hand_sizes[seat], "tile"), role && ` · ${role}`];
    return h(
      `div.seat.${place}`,
      { "data-seat": seat, "aria-current": seat === to_play && "true" },
      h(
        "div.who",
        h("p.name", !player.bot && h(player.connected ? "i.dot.on" : "i.dot"), shortNames(player.name)),
        player.bot && botBadge(player),
      ),
      h(
        "div.held",
        result ? standing(result.hands[seat]) : faceDown(hand_sizes[seat]),
        !result && last?.move === "pass" &&
          h("p.bubble", last.false_pass ? "False pass" : `Pass on ${[...new Set(last.ends)].join(", ")}`),
      ),
      h("small", tags),
    );
  };
  const boneyard = h("div.boneyard", faceDown(Math.min(boneyard_size, 6)), h("small", `Boneyard ${boneyard_size}`));
  return [PLACES[seats.length].map(plate), boneyard_size > 0 && boneyard];
}

export function turnItem(turn, names) {
  const picture = turn.move === "pass" ? h("span.badge", "pass") : tile(turn.move.split(" ")[0]);
  return h("li.row", h("span.grow", turnText(turn, names)), h("span", { "aria-hidden": "true" }, picture));
}
