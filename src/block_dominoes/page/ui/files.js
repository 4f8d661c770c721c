// Opening a file of the user's, and naming one that is saved.
import { button } from "./controls.js";
import { h } from "./dom.js";
import { attempt } from "./notices.js";

/** A button that gives `open` the file which is chosen. The same file can be chosen again. */
export function fileButton(label, open, look, accept) {
  const take = attempt((file) => (picker.value = "", open(file)));
  const onchange = () => picker.files[0] && take(picker.files[0]);
  const picker = h("input", { type: "file", accept, hidden: true, onchange });
  return [button(label, () => picker.click(), look), picker];
}

/** As 2031-05-17. */
export const dayInName = (date) => date.toLocaleDateString("sv");
