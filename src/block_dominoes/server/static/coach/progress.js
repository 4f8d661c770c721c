// The home page's card: how much the owner's choices lose, match by match.
import { api } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { counted, when } from "../shared/words.js";
import { addStyles, figure } from "./parts.js";
import { UNITS } from "./units.js";

/** One unit's matches. `least` is the loss that the tallest bar stands for at least. */
function trend({ decisions, mistakes, loss_per_decision, matches }, words, least) {
  const most = Math.max(least, ...matches.map((match) => match.loss_per_decision));
  function bar({ id, updated, loss_per_decision: loss }) {
    const link = h("a", { href: `/review?table=${id}`, title: words.match(when(1000 * updated), words.mean(loss)) });
    link.style.setProperty("--height", `${4 + 96 * loss / most}%`);
    return link;
  }
  return [
    h(
      "div.figures",
      figure(words.mean(loss_per_decision), words.progress),
      figure(mistakes, `${mistakes === 1 ? "mistake" : "mistakes"} in ${counted(decisions, "decision")}`),
    ),
    matches.length > 1 && h("div.bars", matches.map(bar)),
  ];
}

function draw(slot, { chance, pending, ...points }) {
  const count = points.matches.length + (chance?.matches.length ?? 0);
  slot.hidden = !count;
  if (!count) return;
  const over = count > 1 ? `Over your last ${count} matches, oldest first.` : "Over your last match.";
  fill(
    slot,
    h("h2", "Your play"),
    points.decisions > 0 && trend(points, UNITS.points, 0.5),
    chance && [h("h3", "In games that count rounds"), trend(chance, UNITS.chance, 0.02)],
    h("p.muted", over, " Lower is better.", pending > 0 && ` Reviewing ${counted(pending, "more round")}…`),
  );
}

export async function mountProgress(slot) {
  addStyles();
  let progress, before = Infinity;
  // The card is an extra: if the server cannot give it, the page does without.
  while ((progress = await api("/progress", { method: progress ? "POST" : "GET" }).catch(() => null))) {
    draw(slot, progress);
    if (!progress.pending || progress.pending >= before) return;
    before = progress.pending;
  }
}
