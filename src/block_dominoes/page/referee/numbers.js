// A number for each player or side, typed on a keypad that leaves the phone's own keyboard down.
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { t, tc } from "../ui/language.js";

const ERASE = "⌫";

export class NumberFields {
  #isFresh = true; // the next digit replaces what the active field holds
  #cameFrom = null; // the field that was just left by itself

  /**
   * `fields` are `{ name, label, value }`. No number is over `most`, if that is given.
   * `ontype(at)` hears of each change to a field, and `onmove()` of each change of field.
   */
  constructor(fields, { most, ontype, onmove, onenter }) {
    Object.assign(this, { most, ontype, onmove });
    this.inputs = fields.map(({ label, value }, at) =>
      h("input", {
        "aria-label": label,
        inputmode: "none",
        autocomplete: "off",
        maxlength: 7,
        value,
        onfocus: () => this.active === at || this.choose(at),
        oninput: () => (this.#isFresh = false, ontype(at)),
        onkeydown: (event) => {
          if (event.key === "Enter") event.preventDefault(), onenter();
          else if (/^\d$/.test(event.key) && this.#overflows(event.key)) this.choose(this.#after(at));
        },
      })
    );
    this.rows = fields.map(({ name }, at) => h("label.row", h("b.grow", name), h("span"), this.inputs[at]));
    this.element = h("div.stack.hands", this.rows);
  }

  /** The number in a field: `null` if it is empty, and `NaN` if it holds anything else. */
  value(at) {
    const text = this.inputs[at].value.trim().replace("−", "-");
    return text === "" ? null : /^-?\d+$/.test(text) ? +text : NaN;
  }

  /** Show only these fields. */
  show(shown, active = shown[0]) {
    this.shown = shown;
    this.rows.forEach((row, at) => row.hidden = !shown.includes(at));
    this.element.hidden = !shown.length;
    this.choose(active);
  }

  choose(active) {
    [this.active, this.#isFresh, this.#cameFrom] = [active, true, null];
    this.rows.forEach((row, at) => row.classList.toggle("active", at === active));
    if (this.element.contains(document.activeElement)) this.focus();
    this.onmove();
  }

  focus() {
    this.inputs[this.active]?.focus();
    this.inputs[this.active]?.select();
  }

  /** After a field has moved on by itself, Next has nothing left to do. */
  nextButton() {
    const next = () => this.choose(this.#cameFrom === null ? this.#after(this.active) : this.active);
    return button(tc("field", "Next"), next, "", { name: this.active, hidden: this.shown.length < 2 });
  }

  keypad(lastKey = this.nextButton()) {
    const key = (text) =>
      button(text, () => this.#press(text), "", { "aria-label": text === ERASE && t("Delete a digit") });
    return h("div.keypad", [...`12345${ERASE}67890`].map(key), lastKey);
  }

  negate() {
    const input = this.inputs[this.active];
    input.value = input.value.startsWith("-") ? input.value.slice(1) : `-${input.value}`;
    this.#isFresh = false;
    this.ontype(this.active);
  }

  #after = (at) => this.shown[(this.shown.indexOf(at) + 1) % this.shown.length];
  #isNextEmpty = () => this.value(this.#after(this.active)) === null;

  /** A digit that this count cannot take begins the next: 9, 1, 4 is 9 and 14. So does any digit after 0. */
  #overflows(digit) {
    const { value } = this.inputs[this.active];
    const isFull = value === "0" || +(value + digit) > this.most;
    return this.most !== undefined && !this.#isFresh && value !== "" && isFull && this.#isNextEmpty();
  }

  #press(key) {
    if (key === ERASE ? this.#cameFrom !== null : this.#overflows(key)) {
      this.choose(this.#cameFrom ?? this.#after(this.active));
    }
    const [at, input] = [this.active, this.inputs[this.active]];
    input.value = key === ERASE ? input.value.slice(0, -1) : ((this.#isFresh ? "" : input.value) + key).slice(0, 7);
    [this.#isFresh, this.#cameFrom] = [false, null];
    this.ontype(at);
    if (key !== ERASE && input.value.length > 1 && this.#overflows("0")) {
      this.choose(this.#after(at));
      this.#cameFrom = at;
    }
  }
}
