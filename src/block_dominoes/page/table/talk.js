// A room's talk: the latest messages, the ways to say one, and each new one beside its speaker's seat.
import { button, checkbox, form } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { $, fill, h, refill } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { announce } from "../ui/notices.js";
import { newKey } from "../ui/secrets.js";
import { recall, remember, tab } from "../ui/storage.js";
import * as api from "./api.js";
import { peopleIn } from "./session.js";

const EVERYBODY = "*";
const MOST_BUBBLES = 3;

export class Talk {
  #log = h("ol.said", { tabindex: 0, "aria-label": t("Messages") });
  #calls = h("div.row.wrap.calls");
  #mutes = h("div");
  #input = h("input.grow", {
    maxlength: 200,
    autocomplete: "off",
    enterkeyhint: "send",
    "aria-label": t("Message"),
    placeholder: t("Message"),
  });
  #heard;
  #drawn;
  #unanswered;
  #dialog;

  constructor(session) {
    this.session = session;
    // The page is loaded afresh for each match, perhaps in mid-sentence.
    const draft = `draft.${session.id}`;
    this.#input.value = tab.recall(draft, "");
    addEventListener("pagehide", () => tab.remember(draft, this.#input.value));
    const send = async () => {
      const { value } = this.#input;
      if (!value.trim()) return;
      await this.#say({ text: value });
      if (this.#input.value === value) this.#input.value = "";
    };
    this.element = h(
      "section.stack.talk",
      { "aria-label": t("Talk") },
      this.#log,
      this.#calls,
      form(".row", send, this.#input, h("button", t("Send"))),
      h("details", h("summary", t("Mute")), this.#mutes),
    );
  }

  /** Something that got no answer may have been said, so the same again goes out under the same key. */
  async #say(words) {
    const name = JSON.stringify(words);
    if (this.#unanswered?.name !== name) this.#unanswered = { name, key: newKey() };
    await this.session.send(api.say, { ...words, room: this.session.id, key: this.#unanswered.key });
    this.#unanswered = null;
    if (words.call) this.#dialog?.close();
  }

  /** Where the page has no room for it, it opens over the table. */
  open() {
    const home = this.element.parentNode;
    this.#dialog = openDialog(t("Talk"), this.element);
    this.#dialog.addEventListener("close", () => home.append(this.element));
    this.#showLatest();
  }

  placeIn(home) {
    if (this.element.parentNode !== home && !this.#dialog?.open) home.append(this.element), this.#showLatest();
  }

  #showLatest() {
    this.#log.scrollTop = this.#log.scrollHeight;
    $("#open-talk")?.classList.remove("unread");
  }

  async #fetchCalls() {
    const { calls } = await api.info().catch(() => ({ calls: [] }));
    fill(this.#calls, calls.map(({ name, text }) => button(text, () => this.#say({ call: name }))));
  }

  update() {
    const state = this.session.ahead ?? this.session.state, people = peopleIn(state);
    const { room: { id, talk, watchers }, place, rematch } = state;
    if (rematch) return;
    const muted = recall(`muted.${id}`, []), own = people[place].member;
    const others = people.filter(({ member }) => member && member !== own);
    const key = JSON.stringify([talk, muted, people.map(({ name }) => name)]);
    if (key === this.#drawn) return;
    this.#drawn = key;
    if (!this.#calls.firstChild) this.#fetchCalls();
    const shown = talk.filter(({ member }) => member === own || !muted.some((it) => [member, EVERYBODY].includes(it)));
    fill(this.#log, shown.map((message) => h("li", words(message)))).dataset.empty = t("Nobody has spoken yet.");
    this.#log.scrollTop = this.#log.scrollHeight;
    const mute = ({ name, member }) =>
      checkbox(name, muted.includes(member), (isMuted) => {
        remember(`muted.${id}`, [...muted.filter((it) => it !== member), ...isMuted ? [member] : []]);
        this.update();
      });
    refill(this.#mutes, [{ name: t("Everybody"), member: EVERYBODY }, ...others].map(mute));
    const names = watchers.map(({ name }) => name).join(", ");
    $("#bubbles").dataset.watching = names && t("Watching: {names}", { names });
    for (const message of shown.filter(({ number }) => number > this.#heard)) this.#tell(message, own);
    this.#heard = Math.max(this.#heard ?? 0, talk.at(-1)?.number ?? 0);
  }

  /** The bubbles have a strip of their own, so that none covers a tile or moves one. */
  #tell(message, own) {
    const { people, state: { seat, phase } } = this.session, strip = $("#bubbles");
    if (message.member !== own) announce(`${message.name}: ${message.text}`);
    if (phase === "lobby") return;
    const plate = $(`[data-seat="${people.findIndex(({ member }) => member === message.member)}"]`);
    const side = plate?.classList[1] ?? (message.member === own && seat !== null ? "near" : "aside");
    const bubble = h(`p.speech.from-${side}`, { "aria-hidden": "true" }, h("span", words(message)));
    $(`.from-${side}`)?.remove();
    if (strip.childElementCount >= MOST_BUBBLES) strip.firstChild.remove();
    (side === "near" && phase === "playing" ? $("#cloth") : strip).append(bubble);
    setTimeout(() => bubble.remove(), 5000 + 50 * message.text.length);
    if (message.member !== own && !this.element.checkVisibility()) $("#open-talk")?.classList.add("unread");
  }
}

const words = ({ name, text }) => [h("b", h("bdi", name)), " ", h("bdi", text)];
