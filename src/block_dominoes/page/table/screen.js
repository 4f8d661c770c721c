// The table in play: draws each frame, and tells the player what happened.
import { keepAwake } from "../ui/awake.js";
import { Board } from "../ui/board.js";
import { callOut } from "../ui/calls.js";
import { button } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialogs.js";
import { $, fill, h, refill } from "../ui/dom.js";
import { keepClear } from "../ui/finger.js";
import { Hand } from "../ui/hand.js";
import { t, tc, tn } from "../ui/language.js";
import { announce, forgetPrivateWords, toast } from "../ui/notices.js";
import { sound } from "../ui/sounds.js";
import { isYou, turnText } from "../ui/words.js";
import * as api from "./api.js";
import { CoachSlot } from "./coach.js";
import { OnlyMove } from "./only-move.js";
import { plates, scoreBoard, turnList } from "./panels.js";
import { reader } from "./reader.js";
import { watcherOffer } from "./room.js";
import { roundEnd } from "./round-end.js";
import { headline, isLost } from "./round-result.js";
import { Bonuses, showStakes } from "./stakes.js";
import { toolBar } from "./tools.js";
import { signalTurn } from "./turn-signal.js";
import { askAfter, isOut, seatWithBot } from "./waiting.js";

const NOTHING_PRIVATE = { hand: [], spots: [], legal_moves: [], can_pass_falsely: false, can_hand_over: false };

export class Screen {
  board = new Board({ about: (turn) => turnText(this.frame.history[turn], this.frame.names) });
  frame = null;
  #reader = reader(this);
  #bonuses = new Bonuses();
  #onlyMove;
  #from = null;
  #drawn = new Map();

  constructor(session, dialogs) {
    this.session = session;
    this.hand = new Hand(this.board, (spot, from) => {
      this.#from = from;
      session.play(spot).catch((error) => toast(error.message));
    });
    this.#onlyMove = new OnlyMove(this.hand);
    this.coach = new CoachSlot(session, this.hand);
    this.tools = toolBar(session, { ...dialogs, coach: this.coach, redraw: session.onchange });
    $("#seats").after(this.board.element);
    $("#status").after(this.hand.element);
    $("#cloth").append(this.#reader.element);
    fill($("#tools"), this.tools.buttons);
    document.addEventListener("visibilitychange", () => this.frame && signalTurn(this.#isAwaited));
  }

  /** Play a typed move. A pass that would cost points is confirmed first. */
  async type(move) {
    if (this.frame.can_pass_falsely && /pas|knock/i.test(move)) {
      const cost = tn(
        "You have a tile that fits. Passing costs {count} point, and the table is told.",
        "You have a tile that fits. Passing costs {count} points, and the table is told.",
        this.frame.rules.penalty,
      );
      if (!await confirmDialog(t("Pass anyway?"), cost, tc("the call", "Pass"))) return;
    }
    if (this.frame.spots.length) await this.session.play({ move });
    else toast(t("It is not your turn."));
  }

  draw(state, isNew) {
    const { isCovered } = this.session;
    const frame = this.frame = isCovered ? { ...state, ...NOTHING_PRIVATE } : state;
    const { history, names, round, phase, seats, hand, spots } = frame;
    const isOver = phase !== "playing";
    const turn = isNew && !isOver ? history.at(-1) : null;
    $("#game").dataset.phase = phase;
    $("#result").hidden = !isOver;
    this.hand.element.hidden = isCovered || frame.seat === null;
    $("#watching").hidden = frame.seat !== null;
    $("#curtain").hidden = !isCovered;
    this.#when("curtain", isCovered, () => {
      if (!isCovered) return;
      this.#reader.forget();
      forgetPrivateWords();
    });
    showStakes(frame);
    keepAwake(phase === "playing");
    document.body.classList.toggle("big-set", frame.rules.top > 6);

    this.#when(
      "score",
      [frame.scores, round, frame.practice, frame.seat, names, frame.items, isOver],
      () => refill($("#score"), scoreBoard(frame)),
    );
    this.#when(
      "seats",
      [history, seats, frame.to_play, frame.place, frame.room?.watchers, isOver],
      () => this.#drawSeats(),
    );
    this.#when("tiles", [history.length, frame.layout.tiles, hand, spots], () => {
      const from = turn && turn.move !== "pass" && this.#origin(turn.seat);
      this.board.show(frame.layout, {
        turn: history.length - 1,
        from,
        isSlammed: from && !frame.hand_sizes[turn.seat],
      });
      this.hand.show(hand, spots);
    });
    this.#when("turns", history, () => document.querySelectorAll(".turns").forEach((it) => turnList(it, frame)));
    this.#when(
      "result",
      isOver &&
        [
          round,
          seats,
          frame.room?.watchers,
          frame.place,
          Boolean(this.session.ahead),
          frame.rematch,
          frame.host,
          frame.overdue,
          frame.called,
        ],
      () => refill($("#result"), isOver && roundEnd(this.session, frame, isNew)),
    );
    this.coach.show(frame, isCovered);
    this.#onlyMove.see(frame);
    this.#drawStatus();
    this.tools.show(frame);

    this.#when(
      "round",
      round,
      () => announce(`${t("Round {round}.", { round: round + 1 })} ${$("#stakes").textContent}`.trim()),
    );
    const bonuses = this.#bonuses.newIn(frame);
    if (isNew && isOver) this.#tellResult(bonuses);
    else if (isNew) this.#tellTurn(turn);
    if (bonuses.length && !(isNew && isOver)) callOut(this.board.element, bonuses, "bonus");
    this.#when("over", isOver, () => {
      if (isOver) $("#onward")?.focus({ preventScroll: true });
      else if (document.activeElement === document.body) this.hand.element.focus();
    });
    this.#when("turn", this.#isAwaited && [round, history.length, frame.to_play], () => {
      if (this.#isAwaited) announce(`${this.#prompt()}.`);
      if (this.#isAwaited && document.hidden) sound("turn");
      signalTurn(this.#isAwaited);
    });
  }

  /** Whether the table is waiting for someone at this device. */
  get #isAwaited() {
    const { behind, seats, to_play, waiting } = this.frame;
    return !behind && !waiting && this.session.tokenOf(to_play) !== undefined && !seats[to_play].stand_in;
  }

  /** Whether the table is waiting for someone who cannot play. */
  get #isMissed() {
    const { behind, seats, to_play } = this.frame;
    return !behind && !this.#isAwaited && to_play !== null && isOut(seats[to_play]);
  }

  #when(part, inputs, action) {
    const key = JSON.stringify(inputs);
    if (this.#drawn.get(part) === key) return;
    this.#drawn.set(part, key);
    action();
  }

  #origin(seat) {
    const from = $(`[data-seat="${seat}"] .backs`)?.getBoundingClientRect() ?? this.#from;
    this.#from = null;
    return from ?? $("#status").getBoundingClientRect();
  }

  #prompt() {
    const { names, seats, to_play, seat, waiting } = this.frame;
    const name = names[to_play];
    if (waiting) return t("Your seat is yours from the next round");
    if (seats[seat]?.stand_in && !this.session.isShared) return t("A bot is playing for you");
    if (this.#isMissed && seats[to_play].returning) return t("{name} is back from the next round", { name });
    if (this.#isAwaited) return this.session.isShared && !isYou(name) ? t("{name}’s turn", { name }) : t("Your turn");
    if (to_play === null || to_play === seat) return "";
    return this.#isMissed ? t("{name} is away", { name }) : t("{name} to play", { name });
  }

  #drawSeats() {
    const { near, others } = plates(this.frame);
    fill($("#seats"), others);
    refill(
      $("#watching"),
      this.frame.seat === null && [near, h("div.row.wrap", watcherOffer(this.session, this.frame))],
    );
  }

  #drawStatus() {
    const { session, frame } = this;
    const { history, names, seat, to_play, can_pass_falsely, can_hand_over, rules, host, overdue, called } = frame;
    const canReplace = this.#isMissed && !frame.waiting && session.tokenOf(host) !== undefined;
    const last = history.at(-1);
    const away = seatWithBot(session, frame);
    const prompt = this.#prompt();
    this.#when(
      "status",
      [last, prompt, can_pass_falsely, can_hand_over, canReplace, away, seat, overdue, called, frame.spots.length],
      () => {
        refill(
          $("#status"),
          last?.move === "pass" && last.seat === seat && h("p.passed", turnText(last, names)),
          prompt !== "" && h(this.#isAwaited ? "p.yours" : "p", prompt),
          can_pass_falsely && button(t("Pass (−{penalty})", rules), () => this.type("pass")),
          this.#onlyMove.offer(frame),
          can_hand_over && button(t("Partner leads"), () => session.send(api.handOver, session.state.version)),
          canReplace ? button(t("Let a bot play"), () => session.standIn(to_play)) : askAfter(session, frame),
          away >= 0 && button(t("Take my seat back"), () => session.reclaim(away)),
        );
        this.#drawCurtain();
      },
    );
  }

  /** The button lies on the table, away from the tiles that it shows and from the tap that ended the last turn. */
  #drawCurtain() {
    const [curtain, { names, to_play }] = [$("#curtain"), this.frame];
    if (!this.#isAwaited) return fill(curtain, h("p", t("Hands are covered between turns.")));
    const onclick = () => (this.session.uncover(to_play), this.hand.element.focus());
    const show = h("button", { name: to_play, onclick }, t("Show my tiles"));
    fill(curtain, h("p", t("Pass the device to {name}.", { name: names[to_play] })), show);
    keepClear(curtain, [0, 40, 80, 120], (lift) => show.style.marginBottom = `${lift}px`, 32);
  }

  #tellTurn(turn) {
    announce(`${turnText(turn, this.frame.names)}.`);
    sound(turn.move === "pass" ? "pass" : this.frame.hand_sizes[turn.seat] ? "tile" : "slam");
  }

  #tellResult(bonuses) {
    const { session: { hasNoSide }, frame, frame: { result, outcome } } = this;
    const ending = isLost(frame, hasNoSide) ? "lose" : "win";
    const [first, ...others] = result.moments;
    callOut(this.board.element, [first, ...bonuses, ...others], outcome.winner !== null && ending);
    announce([`${headline(frame, hasNoSide)}.`, ...result.explanation, result.verdict].join(" "));
  }
}
