// Asking for the passphrase of a server that has one. It is loaded when the server first wants it.
import { field, form } from "./controls.js";
import { openDialog } from "./dialogs.js";
import { h } from "./dom.js";
import { t } from "./language.js";
import { remember } from "./storage.js";

let asking;

/** Resolves to whether one was given. Requests that are refused together share one question. */
export function askForPassphrase(wrongOne) {
  return asking ??= new Promise((resolve) => {
    const input = h("input", {
      value: wrongOne,
      required: true,
      maxlength: 200,
      autocapitalize: "off",
      spellcheck: "false",
    });
    const give = () => (remember("passphrase", input.value), dialog.close("given"));
    const dialog = openDialog(
      t("This server is private"),
      h("p", t("Ask whoever runs it for the passphrase. You need none to play at a table that you are invited to.")),
      wrongOne && h("p.error", { role: "alert" }, t("That is not the passphrase.")),
      form(".stack", give, field(t("Passphrase"), input), h("button.primary", t("Go on"))),
    );
    input.focus();
    dialog.addEventListener("close", () => (asking = null, resolve(dialog.returnValue === "given")));
  });
}
