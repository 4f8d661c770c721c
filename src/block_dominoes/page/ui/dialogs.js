// Dialogs.
import { closeOnBack } from "./back.js";
import { iconButton } from "./controls.js";
import { placeClearOfFinger } from "./dialog-place.js";
import { h } from "./dom.js";
import { CONTROLS, isNear, lastTap } from "./finger.js";
import { t } from "./language.js";

/** Show a modal dialog, which leaves the page when it is closed. */
export function openDialog(title, ...content) {
  const close = () => dialog.close();
  let opener = lastTap();
  function onmousedown(event) {
    // The second half of the tap that opened it neither closes it nor takes the focus from its field.
    if (isNear(event, opener) && !event.target.closest(CONTROLS)) event.preventDefault();
    else if (event.target === dialog) close();
    opener = null;
  }
  const dialog = h(
    "dialog",
    { "aria-label": title, onmousedown },
    h("div.stack", h("div.row", h("h2.grow", title), iconButton("close", t("Close"), close)), content),
  );
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  closeOnBack();
  queueMicrotask(() => placeClearOfFinger(dialog)); // by when the caller has filled it
  return dialog;
}

/** Resolves to whether the user chose `action`. */
export function confirmDialog(title, text, action, refusal = t("Cancel")) {
  const answer = (label, value, selector) => h(selector, { onclick: () => dialog.close(value) }, label);
  const buttons = h("div.row.wrap.answers", answer(refusal, "", "button"), answer(action, "yes", "button.primary"));
  const dialog = openDialog(title, h("p", text), buttons);
  return new Promise((resolve) => dialog.onclose = () => resolve(dialog.returnValue === "yes"));
}
