import { h } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./language.js";
import { toast } from "./notices.js";

/** Copy text, and say `done`. A home network's plain HTTP has no clipboard object, so the older way stays. */
export async function copy(text, done) {
  function oldWay() {
    const give = (event) => (event.clipboardData.setData("text/plain", text), event.preventDefault());
    document.addEventListener("copy", give);
    document.execCommand("copy");
    document.removeEventListener("copy", give);
  }
  if (navigator.clipboard) await navigator.clipboard.writeText(text).catch(oldWay);
  else oldWay();
  toast(done);
}

export const qrCode = (qr) => h("img.qr", { src: qr, alt: t("The link as a QR code") });

/** A link as a QR code and as text to copy, with the server's note if others cannot reach it.
 * One that has a `text` to go with it can be shared, where the device has apps to share it with. */
export function shareCard({ url, qr, note }, text) {
  const link = h("input.grow", { value: url, readonly: true, "aria-label": t("Link"), onfocus: () => link.select() });
  const words = note?.split(/(serve --lan)/).map((part, index) => index % 2 ? h("code", part) : part);
  const share = () =>
    navigator.share({ url, text }).catch(({ name }) =>
      name === "NotAllowedError" && copy(url, t("The link is copied."))
    );
  return [
    note && h("p.note", words),
    text && navigator.share && h("button.primary", { onclick: share }, icon("share"), t("Share")),
    qrCode(qr),
    h("div.row", link, h("button", { onclick: () => (link.select(), copy(url, t("The link is copied."))) }, t("Copy"))),
  ];
}
