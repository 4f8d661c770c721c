// The board's screen: it keeps the step on show, and asks the coach about it.
import { Stage } from "../ui/coach/stage.js";
import { iconButton } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialogs.js";
import { $, fill, h, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/language.js";
import { announce, toast } from "../ui/notices.js";
import { capital, COMPILING, turnText } from "../ui/words.js";
import * as api from "./api.js";
import { choicesCard } from "./choices.js";
import { holdingsCard } from "./holdings.js";
import { toolsCard } from "./tools.js";
import { turnCard } from "./turn.js";
import { variations } from "./variations.js";

const SLOW_MS = 3000;

/** `edit(position, names)` leaves the board for the form. */
export function showBoard(lines, start, edit) {
  const stage = new Stage();
  const [turn, choices, holdings, tools] = ["turn", "choices", "holdings", "tools"].map((name) =>
    h(`section.card.stack.${name}`)
  );
  const [steps, tree] = [h("div.row.steps"), h("div.variations", { role: "group", "aria-label": t("Variations") })];
  let step = start, wanted = start, thinking, waiting = null;

  const refuse = ({ status, message, arguments: given }) => toast(capital(status === 422 && given.cause || message));
  const board = {
    lines,
    stage,
    edit,
    go: (target) => go(target).catch(refuse),
    /** Take turns from this step. A second tap on a button that is going away does the same thing again. */
    enter: (from, turns) => lines.load({ position: from.state.position, turns }).then(go),
    play: (from, move) => board.enter(from, move).catch(refuse),
    think: (effort) => think(step, effort),
    redraw: () => drawCards(),
  };

  async function go(target) {
    if (!target) return;
    wanted = target;
    await lines.stateOf(target).catch((error) => {
      wanted = step;
      throw error;
    });
    if (wanted !== target) return;
    const { state } = step = target;
    lines.keep(step);
    $(".toast")?.remove();
    // Which of two equal ends takes a tile matters only to the picture, so it costs no second tap.
    stage.show({ ...state, spots: state.spots.filter((spot) => spot.best) }, {
      onplay: (it) => board.play(target, it),
    });
    if (step.turn) announce(`${turnText(step.turn, state.names)}.`);
    thinking?.abort();
    waiting = null;
    if (step.analysis) drawCards();
    else think(step, 1);
  }

  async function think(asked, effort) {
    thinking?.abort();
    const { signal } = thinking = new AbortController();
    const say = (text, hasFailed = false) => signal.aborted || drawCards(waiting = text && { text, hasFailed, effort });
    const isCompiling = ({ engine }) => engine !== "ready" && waiting && !waiting.hasFailed && say(COMPILING);
    const slow = setTimeout(() => api.info().then(isCompiling, () => {}), SLOW_MS);
    say(t("The coach is thinking…"));
    try {
      const analysis = await api.analyse(asked.state.position, effort, lines.names, signal);
      asked.analysis = { ...analysis, effort, earlier: asked.analysis };
      say(null);
    } catch (error) {
      say(capital(error.message), true);
    } finally {
      clearTimeout(slow);
    }
  }

  async function takeBack() {
    const taken = step;
    const question = [t("Take back this turn?"), t("The turns after it go too."), t("Take back")];
    if (taken.children.length && !await confirmDialog(...question)) return;
    await lines.stateOf(taken.parent);
    lines.remove(taken);
    await go(taken.parent);
  }

  /** The same turn of the line above or below. */
  function beside(by) {
    const leaves = lines.root.leaves;
    const other = leaves[leaves.indexOf(wanted.last) + by];
    return other?.path.find((each) => each.depth >= wanted.depth && !wanted.last.path.includes(each)) ?? other;
  }

  function drawCards() {
    const stepTo = (name, label, target) => iconButton(name, label, () => board.go(target()));
    refill(
      steps,
      stepTo("first", t("First turn"), () => lines.root),
      stepTo("back", t("Previous turn"), () => wanted.parent),
      stepTo("next", t("Next turn"), () => wanted.next),
      stepTo("last", t("Last turn"), () => wanted.last),
      h(
        "button.quiet",
        { name: step.name, disabled: !step.parent, onclick: () => takeBack().catch(refuse) },
        icon("undo"),
        t("Take back"),
      ),
    );
    const hadFocus = turn.contains(document.activeElement);
    refill(turn, turnCard(board, step, waiting));
    if (hadFocus && !turn.contains(document.activeElement)) $("h2", turn).focus({ preventScroll: true });
    refill(tree, variations(board, step));
    const shown = $("[aria-current]", tree);
    if (shown) tree.scrollLeft = shown.offsetLeft - tree.clientWidth / 2 + shown.offsetWidth / 2;
    refill(choices, choicesCard(board, step));
    refill(holdings, holdingsCard(step));
    refill(tools, toolsCard(board, step));
  }

  function onkeydown(event) {
    const { key, target, altKey } = event;
    const isTaken = target.matches("input, select, textarea, .hand [aria-pressed], .end") || $("dialog") || altKey;
    if (!turn.isConnected || isTaken) return;
    const across = lines.root.leaves.length > 1 ? { ArrowUp: () => beside(-1), ArrowDown: () => beside(1) } : {};
    const find = { ArrowLeft: () => wanted.parent, ArrowRight: () => wanted.next, ...across }[key];
    if (!find) return;
    event.preventDefault();
    event.stopPropagation();
    board.go(find());
  }

  addEventListener("keydown", onkeydown, { capture: true });
  fill(
    $("main"),
    h("h1.sr-only", t("Analysis board")),
    h("div.study.analysis", h("div", stage.element, steps, tree), h("div.stack", turn, choices, holdings, tools)),
  );
  scrollTo(0, 0);
  board.go(start);
}
