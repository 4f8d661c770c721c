// The counting drill: watch the turns go by, then answer.
import { clues } from "../ui/coach/clues.js";
import { button } from "../ui/controls.js";
import { fill, h } from "../ui/dom.js";
import { stepAside } from "../ui/finger.js";
import { t, tc } from "../ui/language.js";
import { settings } from "../ui/settings.js";
import { turnText } from "../ui/words.js";

const LEAST_PACE_MS = 1100;

export function runDrill(
  { kind, history, names, layout, hand, hand_sizes, seat, question, answer, explanation },
  stage,
  card,
  onward,
) {
  const caption = h("p.verdict", { role: "status" });
  const choices = [...Array(kind === "lacks" ? 7 : 8).keys()].map((value) =>
    h("label", h("input", { type: kind === "lacks" ? "checkbox" : "radio", name: "answer", value }), value)
  );

  function watch(turn) {
    if (!caption.isConnected) return;
    const toCome = layout.tiles.filter((laid) => laid.turn > turn && history[laid.turn].seat === seat);
    stage.show({ layout, hand: [...hand, ...toCome.map((laid) => laid.tile)].sort().reverse() }, { turn });
    if (turn === history.length) return ask();
    fill(caption, `${turnText(history[turn], names)}.`);
    setTimeout(watch, Math.max(settings.pace, LEAST_PACE_MS), turn + 1);
  }

  function ask() {
    const actions = h("div.row", button(tc("answer", "Check"), check, ".grow.primary"));
    const options = h(
      "fieldset.field",
      h("legend", kind === "lacks" ? t("Choose all that apply") : t("Choose one")),
      h("div.segments", choices),
    );
    const verdict = h("p.verdict", { role: "status" });
    function check() {
      const given = [...options.querySelectorAll(":checked")].map((input) => input.value);
      if (!given.length) return fill(verdict, t("Choose an answer first."));
      const isRight = `${given}` === `${answer}`;
      options.disabled = true;
      fill(verdict, isRight ? tc("answer", "Right.") : t("Not quite."), " ", explanation).dataset.verdict = isRight
        ? "best"
        : "mistake";
      fill(actions, onward).firstChild.focus();
      stepAside(actions);
    }
    const heading = h("h2", { tabindex: -1 }, question);
    const hadFocus = card.contains(document.activeElement);
    fill(card, heading, clues({ history, hand_sizes, seat }, names), options, verdict, actions);
    if (hadFocus) heading.focus({ preventScroll: true });
  }

  fill(
    card,
    h("h2", t("Watch, and keep count")),
    caption,
    h("div.row", button(t("Skip to the question"), () => watch(history.length), ".grow")),
  );
  watch(0);
}
