// What puzzles and the player's own mistakes share: only the first try counts.
import { h } from "../ui/dom.js";
import { attempt } from "../ui/notices.js";

let reporting;

/** Resolves once the latest first try has been stored, so that the next exercise can take it into account. */
export const firstTryStored = () => reporting;

/** As `stage.ask`. `report(move)` hears the first try, or `null` if the answer was asked for instead. */
export function askOnce(stage, position, card, { judge, onward, lesson, report }) {
  let isFirst = true;
  function tried(move) {
    if (isFirst) reporting = attempt(report)(move);
    isFirst = false;
  }
  // `onward` comes with the answer, whoever found it.
  const slot = card.appendChild(h("div.stack", { onclick: () => onward.isConnected && tried(null) }));
  stage.ask(position, slot, { judge: (hint) => (tried(hint.move), judge(hint)), onward, lesson });
}
