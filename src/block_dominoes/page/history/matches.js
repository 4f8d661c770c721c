// The list of matches and score sheets.
import { iconButton, linkButton, OPENS } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { describeMatch, fetchMatches } from "../ui/matches.js";
import { attempt, onStatus, toast } from "../ui/notices.js";
import { downloadRecord } from "../ui/results.js";
import { keepTokens } from "../ui/secrets.js";
import { listSheets } from "../ui/sheets.js";
import { when } from "../ui/words.js";
import * as api from "./api.js";
import { recordOpener } from "./records.js";

const PAGE = 8;
const EMPTY = t("Every match that you play is kept here.");
const FOR_ALL = t("If you made the table, the others who played lose it too.");
const NOT_OWNER = t("If you started the server, open its owner’s link to see all of yours.");

function matchEntry(summary, bots) {
  const { id, finished_rounds, phase, updated, room, rematch } = summary;
  return {
    ...describeMatch(summary, bots),
    updated,
    isShared: summary.players.filter((player) => player === "human").length > summary.seats.length,
    actions: [
      phase !== "over" && !rematch && linkButton(t("Resume"), `/t/${room ?? id}`, ".primary"),
      finished_rounds > 0 &&
      [linkButton(t("Look through"), `/replay/${id}`), linkButton(t("Review"), `/review?table=${id}`)],
    ],
    save: summary.has_record && iconButton("download", t("Download the record"), attempt(() => downloadRecord(id))),
    remove: async () => {
      // Only a host may delete a table; a guest just forgets it.
      await api.deleteTable(id).catch(onStatus([403, 404]));
      await api.forgetMatch(id);
      keepTokens(id, []);
    },
  };
}

export async function showMatches(root, info, limit = PAGE) {
  const failed = (error) => (toast(error.message), []);
  const [matches, sheets] = await Promise.all([fetchMatches(limit).catch(failed), listSheets().catch(failed)]);
  const entries = [...matches.map((match) => matchEntry(match, info.bots)), ...sheets].sort((one, other) =>
    other.updated - one.updated
  );
  const item = (
    { title, detail, updated, save, remove, isShared, href, actions = linkButton(t("Score sheet"), href) },
  ) => {
    const confirm = attempt(async () => {
      const question = href ? t("Delete this score sheet?") : t("Delete this match?");
      const warning = t("{title}: {detail}. This cannot be undone.", { title, detail });
      if (!await confirmDialog(question, [warning, isShared && ` ${FOR_ALL}`], t("Delete"))) return;
      await remove();
      await showMatches(root, info, limit);
    });
    return h(
      "li.row.wrap",
      h("div.match", h("h3", title), h("p.muted", `${detail} · ${when(updated * 1000)}`)),
      h("div.row.wrap.links", actions),
      h("div.row", save, iconButton("trash", t("Delete"), confirm, OPENS)),
    );
  };
  fill(
    root,
    h("div.row.wrap", h("h2.grow", t("Matches")), recordOpener(info)),
    entries.length
      ? h("ul.list", entries.slice(0, limit).map(item))
      : h("p.muted", info.owner ? EMPTY : `${EMPTY} ${NOT_OWNER}`),
    entries.length > limit && h("button", { onclick: () => showMatches(root, info, limit + 3 * PAGE) }, t("Show more")),
  );
}
