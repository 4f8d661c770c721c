// Running a lesson: one step at a time, each until it is got right. The server says what is right.
import { figuresOf } from "../ui/coach/ideas.js";
import { moveText } from "../ui/coach/move-text.js";
import { button, iconButton, linkButton } from "../ui/controls.js";
import { $, animate, fill, h } from "../ui/dom.js";
import { stepAside } from "../ui/finger.js";
import { history } from "../ui/host.js";
import { t } from "../ui/language.js";
import { addMasthead, deadEnd } from "../ui/masthead.js";
import { showSettings } from "../ui/settings.js";
import { sound } from "../ui/sounds.js";
import { tile } from "../ui/tiles.js";
import { Cloth, pause } from "./cloth.js";
import { failed, tick, waiting } from "./parts.js";

const isTile = (text) => /^\d-\d$/.test(text);

export class Lesson {
  #title = h("h1.grow");
  #dots = h("div.dots", { role: "progressbar", "aria-label": t("Steps done"), "aria-valuenow": 0 });
  #cloth = new Cloth();
  #words = h("div.words");
  #verdict = h("div.verdict", { role: "status" });
  #actions = h("div.actions");
  /** Where the learner is: the step's number, and the ends chosen so far. It outlasts a reload. */
  #place = history.state?.place ?? { number: 0, ends: [] };
  #step;
  #hasSlipped;

  /** `kind` is one of those in kinds.js. */
  constructor(main, kind) {
    Object.assign(this, { main, kind });
  }

  start() {
    const bar = h("div.row.bar", this.#title, this.kind.exit(), iconButton("settings", t("Settings"), showSettings));
    const card = h("section.card.guide", { "aria-label": t("Your guide") }, this.#words, this.#verdict, this.#actions);
    fill(this.main, h("div.head", bar, this.#dots), this.#cloth.element, card).className = "lesson";
    this.#go(this.#load(this.#place));
  }

  /** Start to load a step, whose failure is dealt with once it is needed. */
  #load(place) {
    const loading = this.kind.load(place.number, place.ends);
    loading.catch(() => {});
    return { place, loading };
  }

  async #go({ place, loading }) {
    this.#say([], [waiting(t("Setting up the table…"))]);
    try {
      this.#step = await loading;
    } catch (error) {
      if (error.status !== 404) return this.#say([], failed(error, () => this.#go(this.#load(place))));
      addMasthead();
      fill(this.main, deadEnd(error.message), linkButton(t("All lessons"), "/learn"));
      return this.main.className = "page narrow stack";
    }
    this.#keep(place);
    this.#pose();
  }

  #keep(place) {
    this.#place = place;
    history.replaceState({ place }, "");
  }

  #pose() {
    const { title, game, teaching, prompt, options, aided, table, answers } = this.#step;
    const choice = (answer, label) => button(label, () => void this.#try(answer), ".grow", { "data-answer": answer });
    const choices = options.length
      ? options.map((option) => choice(option, isTile(option) ? tile(option) : option))
      : answers.some(({ answer }) => answer === "pass") && choice("pass", t("Pass"));
    const heading = h("h2", { tabindex: -1 }, prompt);
    this.#hasSlipped = false;
    document.title = `${title} · Block Dominoes`;
    fill(this.#title, title, game && h("small.muted.clipped", game));
    this.#showProgress(this.#place.number);
    this.#cloth.show(table, { aided, ontry: options.length ? null : (...tried) => this.#try(...tried) });
    this.#say([teaching && h("p", teaching), heading], choices);
    if (teaching) this.#pointOut();
    if (this.#place.number) heading.focus({ preventScroll: true });
    stepAside(this.#actions);
  }

  /** A worked example shows its move. */
  #pointOut() {
    const { answer } = this.#step.answers.find(({ right }) => right);
    this.#cloth.mark(answer);
    this.#cloth.spotlight(this.#step.spotlight);
    if (answer === "pass") $("button", this.#actions).classList.add("primary");
  }

  #try(text, spot, from) {
    const { right, says, coach, figures } = this.#step.answers.find(({ answer }) => answer === text);
    const quote = coach &&
      h("p.coach", h("b", t("The coach on {move}", { move: moveText(text) })), " ", h("span.clause", coach));
    fill(this.#verdict, h("p", h("b", right ? t("Yes!") : t("Not quite.")), " ", says), quote, figuresOf({ figures }))
      .dataset.right = right;
    animate(this.#verdict, { opacity: [0, 1] }, 300);
    this.#cloth.spotlight(this.#step.spotlight);
    if (right) return this.#succeed(text, spot, from);
    // A touch on a tile that is greyed out is no answer.
    this.#hasSlipped ||= Boolean(spot || this.#step.options.length || !this.#step.aided);
    $(`[data-answer="${CSS.escape(text)}"]`, this.#actions)?.classList.add("danger");
    if (this.#step.teaching) this.#pointOut();
    else this.#cloth.ghost(spot);
    this.#verdict.scrollIntoView({ block: "nearest" });
  }

  async #succeed(text, spot, from) {
    const { teaching, steps, sequels, table, spotlight } = this.#step;
    const { number, ends } = this.#place;
    // A position counts only if it is right at the first try. Otherwise another like it follows.
    const isRepeated = this.#hasSlipped && !teaching;
    const place = isRepeated ? this.#place : { number: number + 1, ends: [...ends, spot?.end ?? 0] };
    const next = place.number < steps && this.#load(place);
    const sequel = sequels.find(({ move, end }) => move === text && end === (spot?.end ?? null));
    if (!next) this.kind.finish();
    this.#showProgress(place.number);
    fill(this.#words);
    fill(this.#actions);
    if (sequel) await this.#cloth.playOn(sequel.table, from);
    else this.#cloth.show(table, { isCounted: true });
    this.#cloth.spotlight(spotlight);
    if (sequel?.table.outcome) {
      this.#verdict.append(h("p.note", sequel.table.explanation.slice(1).join(" ")));
    } else if (this.kind.flows) {
      await pause();
      return this.#go(next);
    }
    const onclick = () => next ? this.#go(next) : this.#finish();
    const onward = h("button.primary.grow", { onclick }, isRepeated ? t("Try another like it") : t("Continue"));
    fill(this.#actions, onward);
    onward.focus();
    stepAside(this.#actions);
  }

  #finish() {
    const heading = h("h2", { tabindex: -1 }, this.kind.cheer);
    this.#say([tick(), heading, h("p", this.#step.moral)], this.kind.onward(this.#step));
    this.main.classList.add("finished");
    history.replaceState(null, "");
    heading.focus();
    stepAside(this.#actions);
    sound("result");
  }

  #say(words, actions) {
    fill(this.#words, words);
    fill(this.#verdict);
    fill(this.#actions, actions).style.paddingBlock = "";
  }

  #showProgress(done) {
    const { steps } = this.#step;
    fill(this.#dots, Array.from({ length: steps }, (_, at) => h(at < done ? "span.done" : "span")));
    Object.assign(this.#dots, { ariaValueNow: done, ariaValueMax: steps });
  }
}
