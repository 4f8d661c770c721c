// Questions with more than two answers, or with an answer that is typed.
import { button } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";

/** `content(answer)` fills the dialog. Resolves to the answer, or to `undefined` if the question is dismissed. */
export function asked(title, content) {
  let chosen;
  const dialog = openDialog(title, content((value) => (chosen = value, dialog.close())));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(chosen)));
}

/** As `asked`, with a button for each `[value, label]`. */
export const ask = (title, lines, options) =>
  asked(title, (answer) => [
    lines,
    h(
      options.length > 3 ? "div.pairs" : "div.stack",
      options.map(([value, label]) => button(label, () => answer(value))),
    ),
  ]);
