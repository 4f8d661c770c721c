// The matches and score sheets that this browser may see.
import { iconButton, linkButton, OPENS } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialogs.js";
import { $, fill, h } from "../ui/dom.js";
import { hrefOf } from "../ui/host.js";
import { t, tc } from "../ui/language.js";
import { attempt, onStatus, toast } from "../ui/notices.js";
import { downloadRecord } from "../ui/results.js";
import { keepTokens, tokensOf } from "../ui/secrets.js";
import { listSheets } from "../ui/sheets.js";
import { versus } from "../ui/sides.js";
import { recall, remember } from "../ui/storage.js";
import { isYou, number, sideName, when } from "../ui/words.js";
import * as api from "./api.js";
import { recordOpener } from "./records.js";

const PAGE = 8;
const EMPTY = t("Every match that you play is kept here.");
const NOT_OWNER = t("If you started the server, open its owner’s link to see all of yours.");

function progressOf({ names, sides, rounds, winner, kind }) {
  if (kind === "swap") return t("one deal");
  const winners = sides.find((side) => side.includes(winner));
  if (!winners) return rounds ? t("round {round}", { round: rounds }) : tc("match", "not started");
  const name = sideName(winners, names);
  if (winners.length > 1) return tc("a pair", "{names} won", { names: name });
  return isYou(name) ? t("You won") : t("{name} won", { name });
}

function matchEntry(summary, bots) {
  const { id, names, sides, scores, finished_rounds, phase, practice, updated } = summary;
  const score = sides.map(([seat]) => number(scores[seat])).join(" – ");
  // Nobody here played a record that was opened finished, so a bot that fills one of its seats goes unnamed.
  const isOnlyRead = summary.origin === "record" && phase === "over";
  const titled = names.map((name, seat) => {
    const level = bots.find((bot) => bot.name === summary.players[seat])?.level;
    return level && !isOnlyRead && !name.startsWith(level) ? `${name} (${level})` : name;
  });
  return {
    title: versus(sides.map((side) => sideName(side, titled))),
    detail: [score, progressOf(summary), practice && tc("kind of match", "practice")].filter(Boolean).join(" · "),
    updated,
    actions: [
      phase !== "over" && linkButton(t("Resume"), `/t/${id}`, ".primary"),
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

/** A seat's tokens work at its rematch too. It is taken up just once, so that a guest can still forget it. */
function followRematch({ id, rematch }) {
  if (!rematch || recall(`rematch.${id}`) === rematch) return false;
  remember(`rematch.${id}`, rematch);
  if (tokensOf(rematch).length) return false;
  keepTokens(rematch, tokensOf(id));
  return true;
}

async function listedMatches(limit) {
  const tables = [];
  for (let more = true; more && tables.length <= limit;) {
    const page = await api.matches(tables.at(-1)?.updated);
    tables.push(...page.tables);
    ({ more } = page);
  }
  return tables;
}

/** The player's matches, and any others at which this browser holds a seat, which are claimed on the way. */
async function fetchMatches(limit) {
  const listed = await listedMatches(limit);
  listed.filter(({ id }) => tokensOf(id).length).forEach(followRematch);
  const summary = (id) => api.tableSummary(id).catch(({ status }) => status === 401 && keepTokens(id, []));
  const isUnlisted = (id) => listed.every((match) => match.id !== id);
  const ids = Object.keys(recall("tables", {})).filter(isUnlisted), others = [];
  while (ids.length && others.length <= limit) {
    const page = (await Promise.all(ids.splice(-limit - 1).map(summary))).filter(Boolean);
    others.push(...page);
    ids.push(...page.filter(followRematch).map(({ rematch }) => rematch).filter(isUnlisted));
  }
  await Promise.all(others.map(({ id }) => api.claimSeats(id)));
  return [...listed, ...others];
}

const isFinishedMatch = ({ kind, phase }) => kind === "match" && phase === "over";

/** The match that was played last, if it is unfinished, is offered beside Play. */
function offerLatest(matches) {
  const [latest] = matches.filter(({ kind, rematch }) => kind === "match" && !rematch).sort((one, other) =>
    other.updated - one.updated
  );
  const offer = $("#continue");
  offer.hidden = !latest || latest.phase === "over";
  if (latest) offer.href = hrefOf(`/t/${latest.id}`);
}

export async function showMatches(root, info, limit = PAGE) {
  const failed = (error) => (toast(error.message), []);
  const [matches, sheets] = await Promise.all([fetchMatches(limit).catch(failed), listSheets().catch(failed)]);
  const entries = [...matches.map((match) => matchEntry(match, info.bots)), ...sheets].sort((one, other) =>
    other.updated - one.updated
  );
  offerLatest(matches);
  if (matches.some(isFinishedMatch)) remember("guided", $("#guided").hidden = true);
  const item = ({ title, detail, updated, save, remove, href, actions = linkButton(t("Score sheet"), href) }) => {
    const confirm = attempt(async () => {
      const question = href ? t("Delete this score sheet?") : t("Delete this match?");
      const warning = t("{title}: {detail}. This cannot be undone.", { title, detail });
      if (!await confirmDialog(question, warning, t("Delete"))) return;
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
