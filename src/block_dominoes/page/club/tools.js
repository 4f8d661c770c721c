// The row of tools under the sitting, and the dialogs of those that have no file of their own.
import { goTo } from "../ui/address.js";
import { button, field, form, linkButton, OPENS } from "../ui/controls.js";
import { confirmDialog, openDialog } from "../ui/dialogs.js";
import { download, h } from "../ui/dom.js";
import { dayInName } from "../ui/files.js";
import { HAS_SERVER } from "../ui/host.js";
import { icon } from "../ui/icons.js";
import { t, tc, tn } from "../ui/language.js";
import { rulesCard } from "../ui/rules-card.js";
import * as api from "./api.js";
import { showLinks } from "./links.js";
import { movable, showPeople, showSwap } from "./people.js";
import { printDraw, printSlips, printStandings } from "./printing.js";
import { meanings, scroller, standingsTable } from "./standings.js";

const USUAL_MINUTES = 30;

function saver(night, label, format) {
  const day = dayInName(new Date(1000 * night.state.made));
  const name = { event: `club-night-${day}.json`, csv: `standings-${day}.csv`, season: `season-${day}.csv` }[format];
  return button(label, async () => download(name, await api.exported(night, format), "text/plain"));
}

export function showClock(night) {
  const { minutes, seconds_left, version } = night.state;
  const input = h("input", { type: "number", min: 1, max: 600, required: true, value: minutes ?? USUAL_MINUTES });
  const set = (minutes) => night.change(api.setClock, { minutes }, version).finally(() => dialog.close());
  const dialog = openDialog(
    t("Time for this sitting"),
    form(
      ".stack",
      () => set(+input.value),
      field(t("Minutes from now"), input),
      h("button.primary", t("Start the clock")),
    ),
    seconds_left !== null && button(t("Play without a clock"), () => set(null)),
  );
}

async function showSeason(night) {
  const season = await api.season(night);
  openDialog(
    t("The season"),
    h("p.muted", tn("{count} night, as it stands now.", "{count} nights, as they stand now.", season.nights)),
    season.rows.length ? scroller(standingsTable(season)) : h("p", t("No result yet.")),
    h("details", h("summary", t("What the columns mean")), h("div.stack", meanings(season))),
    night.isOrganiser && [
      linkButton(t("Start the next night"), `/club#after=${night.id}`, ".primary"),
      h(
        "div.pairs",
        button(t("Print"), () => printStandings(night, t("The season"), season)),
        saver(night, t("Save as CSV"), "season"),
      ),
    ],
  ).classList.add("wide");
}

const showPrinting = (night) =>
  openDialog(
    t("Print and export"),
    button(t("Print the draw"), () => printDraw(night)),
    button(t("Print the table slips"), () => printSlips(night)),
    button(t("Print the standings"), () => printStandings(night, t("Standings"), night.state.standings)),
    saver(night, t("Save the standings as CSV"), "csv"),
    saver(night, t("Save the night as a file"), "event"),
  );

const projectorLink = (night, label, look) => linkButton(label, `${night.address}&view=projector`, look);

function showMore(night) {
  const { sittings, tables, version, card } = night.state;
  const mayWithdraw = sittings > 0 && tables.every((table) => table.may_swap || table.sitting < sittings - 1);
  const withdraw = () => night.change(api.withdraw, {}, version).finally(() => dialog.close());
  async function remove() {
    const warning = t("Its results and score sheets are deleted for good, and leave the season.");
    if (!await confirmDialog(t("Delete this night?"), warning, t("Delete"))) return;
    await api.deleteEvent(night);
    await goTo("/club");
  }
  const dialog = openDialog(
    t("More"),
    projectorLink(night, t("Show on a projector")),
    mayWithdraw && button(t("Take back the latest draw"), withdraw),
    !sittings && linkButton(t("Change the names or the rules"), `/club#change=${night.id}`),
    linkButton(t("Start the next night"), `/club#after=${night.id}`),
    linkButton(t("All your nights"), "/club"),
    button(t("Delete this night"), remove, ".danger", OPENS),
    h("details", h("summary", t("Rules")), rulesCard(card)),
  );
}

export function tools(night) {
  const tool = (picture, label, action, more) =>
    button([icon(picture), label], () => action(night), ".quiet", { ...OPENS, ...more });
  const season = tool("chart", t("Season"), showSeason);
  if (!night.isOrganiser) {
    const rules = tool("rules", t("Rules"), () => openDialog(t("Rules"), rulesCard(night.state.card)));
    return [rules, season, projectorLink(night, [icon("fit"), t("Projector")], ".quiet")];
  }
  return [
    tool("people", t("Entrants"), showPeople),
    tool("swap", tc("short label under an icon", "Swap"), showSwap, { disabled: !movable(night.state).size }),
    HAS_SERVER && tool("share", t("Codes"), showLinks),
    tool("download", t("Print"), showPrinting),
    season,
    tool("menu", t("More"), showMore),
  ];
}
