import { h } from "../dom.js";
import { t } from "../language.js";
import { moveText } from "./move-text.js";
import { UNITS } from "./units.js";

/** What the coach makes of a graded move. */
export function verdictOf({ verdict, best, loss }, { unit, large_loss }) {
  const [move, { slip, mistake }] = [moveText(best), UNITS[unit]];
  const text = {
    best: t("The best move."),
    close: t("A good move: too close to call with {move}.", { move }),
    mistake: (loss < large_loss ? slip : mistake)(move, loss),
  };
  return h("p.verdict", { "data-verdict": verdict }, text[verdict]);
}
