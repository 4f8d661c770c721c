import { h } from "./dom.js";
import { t } from "./language.js";
import { toast } from "./notices.js";

/** A link as a QR code and as text to copy, with the server's note if others cannot reach it. */
export function shareCard({ url, qr, note }) {
  const link = h("input.grow", { value: url, readonly: true, "aria-label": t("Link"), onfocus: () => link.select() });
  async function copy() {
    link.select();
    // A home network's plain HTTP has no clipboard object.
    if (navigator.clipboard) await navigator.clipboard.writeText(url).catch(() => document.execCommand("copy"));
    else document.execCommand("copy");
    toast(t("The link is copied."));
  }
  const words = note?.split(/(serve --lan)/).map((part, index) => index % 2 ? h("code", part) : part);
  return [
    note && h("p.note", words),
    h("img.qr", { src: qr, alt: t("The link as a QR code") }),
    h("div.row", link, h("button", { onclick: copy }, t("Copy"))),
  ];
}
