// Undo and Redo, each for the version of the sheet that was on show when it was pressed.
import { t } from "../ui/language.js";
import { onceUnlessConfirmed } from "../ui/repeats.js";

function question(stack, round) {
  const place = { number: round + 1 };
  if (stack === "undo") {
    const text = round === null
      ? t("This takes back a change to the names and rules.")
      : t("This takes back a change to round {number}.", place);
    return [t("Undo another change?"), text, t("Undo")];
  }
  const text = round === null
    ? t("This brings back a change to the names and rules.")
    : t("This brings back a change to round {number}.", place);
  return [t("Redo another change?"), text, t("Redo")];
}

/** `stack` is "undo" or "redo". */
export function reverse(keeper, stack, click) {
  const { version, round, [stack]: change } = keeper.state;
  const index = keeper.following === null ? change.round : round.index;
  return onceUnlessConfirmed(stack, click, question(stack, index), () => keeper[stack](version));
}
