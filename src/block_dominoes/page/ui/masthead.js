import { iconButton, linkButton, OPENS } from "./controls.js";
import { h } from "./dom.js";
import { HAS_SERVER, location } from "./host.js";
import { t } from "./language.js";
import { showLanguages, showSettings } from "./settings.js";
import "./tap-guard.js";

/** Put the bar with the way home, any `extras`, the language and the settings at the top of the page. */
export function addMasthead(...extras) {
  const logo = h("img", { src: import.meta.resolve("../icon.svg"), alt: "", width: 30, height: 30 });
  const brand = h("a.brand.row", { href: "/" }, logo, "Block Dominoes");
  const settings = iconButton("settings", t("Settings"), showSettings, OPENS);
  const globe = iconButton("globe", t("Language"), showLanguages, OPENS);
  document.body.prepend(h("header.masthead.page.row", brand, h("span.grow"), extras, globe, settings));
}

/** What a page shows in place of itself when it has nothing to show. */
export const deadEnd = (reason) =>
  h(
    "div.card.stack",
    h("h1", t("Nothing to show")),
    h("p.reason", reason),
    !HAS_SERVER && /^\/(t|replay|review|referee|club)\b/.test(location.pathname) &&
      h("p.muted", t("A match, a score sheet or a club night opens only in the browser that keeps it.")),
    linkButton(t("Home"), "/", ".primary"),
  );
