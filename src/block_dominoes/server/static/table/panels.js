// The parts of the table that only show a frame: the score, the other seats and the list of turns.
import { h } from "../shared/dom.js";
import { icon } from "../shared/icons.js";
import { tile } from "../shared/tiles.js";
import { counted, listed, number, sideName, sides, turnText } from "../shared/words.js";

const PLACES = { 2: ["top"], 3: ["left", "right"], 4: ["left", "top", "right"] };

export const goal = ({ scoring, target }) => number(scoring === "add" ? target : -target);

export function scoreBoard({ rules, names, scores, seat, round, kind, practice }) {
  const side = (seats) => {
    const score = scores[seats[0]];
    const node = h("div.side", h("span", sideName(seats, names)), h("b", number(score)));
    node.classList.toggle("mine", seats.includes(seat));
    node.style.setProperty("--way", Math.max(0, rules.scoring === "add" ? score : -score) / rules.target);
    return node;
  };
  const about = kind === "swap" ? ["Other seat", "No score"] : [`Round ${round + 1}`, `to ${goal(rules)}`];
  return [
    h("a.button.quiet", { href: "/", "aria-label": "Home" }, icon("back")),
    h("p.about.muted", h("span", about[0]), h("b", about[1]), practice && kind !== "swap" && h("span", "practice")),
    h("div.sides", sides(rules).map(side)),
  ];
}

/** What to say of a person who is not simply here. */
export const absence = ({ bot, stand_in, connected }) => stand_in ? "bot playing" : !bot && !connected && "away";

const faceDown = (count) => h("span.backs", Array.from({ length: count }, () => tile(null, { upright: true })));

export function otherSeats({ seat: mine, seats, rules, hand_sizes, history, to_play, boneyard_size }) {
  const plate = (place, index) => {
    const seat = (mine + index + 1) % seats.length;
    const player = seats[seat];
    const last = history.findLast((turn) => turn.seat === seat);
    const tags = [rules.teams && place === "top" && "partner", absence(player)].filter(Boolean).join(", ");
    return h(
      `div.seat.${place}`,
      { "data-seat": seat, "aria-current": seat === to_play && "true" },
      h("p.name", !player.bot && h(player.connected ? "i.dot.on" : "i.dot"), h("span", player.name)),
      faceDown(hand_sizes[seat]),
      h("span.sr-only", counted(hand_sizes[seat], "tile")),
      tags && h("small", tags) || null,
      last?.move === "pass" &&
        h("p.bubble", last.false_pass ? "False pass on " : "Pass on ", listed([...new Set(last.ends)])),
    );
  };
  const boneyard = h("div.boneyard", faceDown(Math.min(boneyard_size, 14)), h("small", `Boneyard ${boneyard_size}`));
  return [PLACES[seats.length].map(plate), boneyard_size > 0 && boneyard];
}

export function turnItem(turn, names) {
  const picture = turn.move === "pass" ? h("span.badge", "pass") : tile(turn.move.split(" ")[0]);
  return h("li.row", h("span.grow", turnText(turn, names)), h("span", { "aria-hidden": "true" }, picture));
}
