// The home page's card: how much the owner's choices lose, match by match.
import { api } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { counted, when } from "../shared/words.js";
import { addStyles, figure } from "./parts.js";

function draw(slot, { decisions, mistakes, loss_per_decision, matches, pending }) {
  const most = Math.max(0.5, ...matches.map((match) => match.loss_per_decision));
  function bar({ id, updated, loss_per_decision: loss }) {
    const title = `${when(1000 * updated)}: ${loss.toFixed(2)} points a decision`;
    const link = h("a", { href: `/review?table=${id}`, title });
    link.style.setProperty("--height", `${4 + 96 * loss / most}%`);
    return link;
  }
  slot.hidden = !decisions;
  if (!decisions) return;
  const over = matches.length > 1 ? `last ${matches.length} matches, oldest first` : "last match";
  fill(
    slot,
    h("h2", "Your play"),
    h(
      "div.figures",
      figure(loss_per_decision.toFixed(2), "points lost a decision"),
      figure(mistakes, `${mistakes === 1 ? "mistake" : "mistakes"} in ${counted(decisions, "decision")}`),
    ),
    matches.length > 1 && h("div.bars", matches.map(bar)),
    h("p.muted", `Over your ${over}. Lower is better.`, pending > 0 && ` Reviewing ${counted(pending, "more round")}…`),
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
