// A night on a wall: no controls, large type, and lists that turn their own pages.
import { clock } from "../ui/clock.js";
import { linkButton } from "../ui/controls.js";
import { fill, h, isCalm } from "../ui/dom.js";
import { HAS_SERVER } from "../ui/host.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/language.js";
import { qrCode } from "../ui/sharing.js";
import * as api from "./api.js";
import { titleOf } from "./night.js";
import { standingsTable } from "./standings.js";
import { headingOf, isFinished, progressOf, tableCards } from "./tables.js";

const PAGE_TIME = 9000;

function turnPage(list) {
  const isAtEnd = list.scrollTop + list.clientHeight >= list.scrollHeight - 2;
  list.scrollTo({
    top: isAtEnd ? 0 : list.scrollTop + 0.8 * list.clientHeight,
    behavior: isCalm() ? "auto" : "smooth",
  });
}

/** Gives the function that draws it. */
export function projectorScreen(night, main) {
  const list = (label) => h("section.stack.paged", { tabindex: 0, "aria-label": label });
  const [words, code, tables, standings] = [h("div.grow.row"), h("div"), list(t("Tables")), list(t("Standings"))];
  const close = linkButton(icon("close"), night.address, ".quiet", { "aria-label": t("Close") });

  /** The organiser may replace the room's link meanwhile. */
  async function showCode() {
    const [{ qr, loopback_only }] = (await api.links(night, [null])).links;
    if (!loopback_only && code.firstChild?.src !== qr) fill(code, qrCode(qr));
  }

  function turn() {
    [tables, standings].forEach(turnPage);
    if (HAS_SERVER && night.state.role !== "table" && code.isConnected) showCode().catch(() => {});
  }

  document.body.classList.add("projector");
  fill(main, h("header.felt.row", words, code, close), tables, standings);
  turn();
  setInterval(turn, PAGE_TIME);
  return () => {
    const { state, deadline } = night;
    const heading = h("div.grow", h("h1", `${titleOf(state)} · ${headingOf(state)}`), h("p", progressOf(state)));
    fill(words, heading, deadline !== null && !state.tables.every(isFinished) && clock(deadline));
    fill(tables, tableCards(state), h("p.muted", state.standings.how_ranked));
    fill(standings, standingsTable(state.standings, state));
  };
}
