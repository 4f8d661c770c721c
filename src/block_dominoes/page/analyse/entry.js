// Entering a position: the game, your tiles, and who opened.
import { button, checkbox, field, form, segments } from "../ui/controls.js";
import { $, fill, h, refill } from "../ui/dom.js";
import { history, location } from "../ui/host.js";
import { t, tn } from "../ui/language.js";
import { nameInput } from "../ui/names.js";
import { rulesForm } from "../ui/rules-form.js";
import { setRows, tile } from "../ui/tiles.js";
import { shownName, sideName } from "../ui/words.js";
import * as api from "./api.js";

const LITERAL = { autocapitalize: "none", autocomplete: "off", spellcheck: "false" };

export const turnsBox = (text = "") => h("textarea", { rows: 3, placeholder: t("6-6, 6-4, pass"), ...LITERAL }, text);

function pasteCard() {
  const text = h("input", { placeholder: "hand=6-6,6-1,…/opener=0", required: true, ...LITERAL });
  function open() {
    history.pushState(null, "", `#${text.value.trim().split("#").at(-1)}`);
    location.reload();
  }
  return form(".card.stack", open, field(t("Or paste a position or its link"), text), h("button", t("Open it")));
}

/** `draft` is whatever is known already. `onbegin(state, names)` hears the position once the server accepts it. */
export function showEntry(info, draft, refusal, onbegin) {
  let { seat = 0, hand = [], first = null, is_free = false, scores, round, carry = 0, names } = draft;
  let terms, asked = 0;
  const [summary, prompt, picker] = [h("summary"), h("h2", { role: "status" }), h("div.picker.felt")];
  const [opening, match] = [h("div.stack"), h("div.fields")];
  const problem = h("p.error", { role: "alert" });
  const turns = turnsBox(draft.turns);
  const game = rulesForm(info, draft.rules ?? info.presets.standard, ({ rules }) => changeRules(rules).catch(complain));
  const complain = (error) => fill(problem, error.message);
  const called = () => terms.names.map((name, at) => names?.[at] || name);

  async function changeRules(rules) {
    const mine = ++asked;
    if (seat >= rules.players) seat = 0;
    const reply = await api.entryForm(rules, seat);
    if (mine !== asked) return;
    if (first >= rules.players) first = null;
    if (terms && (terms.rules.players !== rules.players || terms.rules.teams !== rules.teams)) {
      scores = names = undefined;
    }
    hand = hand.filter((text) => text[0] <= rules.top);
    // A hand that is only short needs no complaint: the page asks for the rest.
    if (refusal && hand.length >= rules.hand_size) complain(refusal);
    [terms, refusal] = [reply, null];
    fill(summary, t("Game: {name}", { name: $("[name=preset]", game.element).selectedOptions[0].text }));
    drawTiles();
    drawOpening();
    drawMatch();
  }

  function drawTiles() {
    const { top, hand_size } = terms.rules;
    function toggle(text) {
      hand = hand.includes(text) ? hand.filter((held) => held !== text) : [...hand, text];
      fill(problem);
      drawTiles();
    }
    const key = (text) =>
      button(tile(text), () => toggle(text), "", { "aria-label": text, "aria-pressed": `${hand.includes(text)}` });
    fill(
      prompt,
      t("Tap the tiles that you were dealt"),
      " ",
      h("span.badge", t("{done} of {all}", { done: hand.length, all: hand_size })),
    );
    refill(picker, setRows(top, key));
  }

  function drawOpening() {
    fill(
      opening,
      segments(
        t("Who opened"),
        [...called().map(shownName).entries()],
        first,
        (chosen) => (first = chosen, fill(problem)),
      ),
      terms.has_free_leads && checkbox(t("They could lead any tile"), is_free, (isOn) => is_free = isOn),
    );
  }

  function drawMatch() {
    const number = (value, onnumber, limits) =>
      h("input", { type: "number", value, ...limits, oninput: ({ target }) => onnumber(+target.value) });
    const score = (seats) =>
      field(
        t("Score: {side}", { side: sideName(seats, terms.names) }),
        number(scores?.[seats[0]] ?? 0, (value) => {
          scores = terms.names.map((_, at) => seats.includes(at) ? value : scores?.[at] ?? 0);
        }),
      );
    function rename(at, name) {
      names = called().with(at, name.trim() || terms.names[at]);
      drawOpening();
    }
    const nameField = (name, at) =>
      field(
        t("Name: {player}", { player: name }),
        nameInput({ value: names?.[at], oninput: ({ target }) => rename(at, target.value) }),
      );
    fill(
      match,
      terms.sides.map(score),
      terms.has_round_bonuses &&
        field(
          t("Round of the match"),
          number(round?.toFixed && round + 1, (it) => round = it ? it - 1 : null, { min: 1 }),
        ),
      terms.has_carry && checkbox(t("The round before was a tie"), carry > 0, (isOn) => carry = +isOn),
      terms.names.map((name, at) => at !== seat && nameField(name, at)),
    );
  }

  async function begin() {
    const rules = await game.value();
    if (hand.length !== rules.hand_size) {
      return fill(
        problem,
        tn(
          "A hand has {count} tile in this game, and you have chosen {chosen}.",
          "A hand has {count} tiles in this game, and you have chosen {chosen}.",
          rules.hand_size,
          { chosen: hand.length },
        ),
      );
    }
    if (first === null) return fill(problem, t("Say who opened."));
    const stakes = { scores, round, carry: terms.has_carry ? carry : 0, is_free: terms.has_free_leads && is_free };
    const body = { rules, seat, hand, first, ...stakes, turns: turns.value, names };
    await api.enter(body).then((state) => onbegin(state, names), complain);
  }

  fill(
    $("main"),
    h(
      "div.entry.stack",
      h("h1", t("Analyse a position")),
      !draft.rules && refusal && h("p.note.reason", { role: "alert" }, refusal.message),
      h("details.card", summary, game.element),
      prompt,
      picker,
      h(
        "section.card.stack",
        opening,
        h(
          "details",
          { open: !!draft.turns },
          h("summary", t("Paste the turns")),
          field(t("You can also tap them next"), turns),
        ),
        h("details", h("summary", t("Match scores and names")), match),
        problem,
        button(t("Analyse"), begin, ".primary"),
      ),
      pasteCard(),
    ),
  );
}
