// The matches and score sheets that this browser may see.
import { listSheets } from "../ui/sheets.js";
import { versus } from "../ui/sides.js";
import { api, claimSeats, keepTokens, tableApi, tokensOf } from "../ui/transport.js";
import { iconButton, OPENS } from "../ui/controls.js";
import { attempt, confirmDialog, toast } from "../ui/dialogs.js";
import { $, fill, h } from "../ui/dom.js";
import { t, tc } from "../ui/language.js";
import { downloadRecord } from "../ui/results.js";
import { recall, remember } from "../ui/storage.js";
import { isYou, number, sideName, sides, when } from "../ui/words.js";
import { recordOpener } from "./records.js";

const PAGE = 8;
const EMPTY = t("Every match that you play is kept here.");
const NOT_OWNER = t("If you started the server, open its owner’s link to see all of yours.");
const link = (href, label, style = "") => h(`a.button${style}`, { href }, label);

function progressOf({ names, rules, rounds, winner, kind }) {
  if (kind === "swap") return t("one deal");
  const winners = sides(rules).find((side) => side.includes(winner));
  if (!winners) return rounds ? t("round {round}", { round: rounds }) : tc("match", "not started");
  const name = sideName(winners, names);
  if (winners.length > 1) return tc("a pair", "{names} won", { names: name });
  return isYou(name) ? t("You won") : t("{name} won", { name });
}

function matchEntry(summary, bots) {
  const { id, names, rules, scores, finished_rounds, phase, practice, updated } = summary;
  const score = sides(rules).map(([seat]) => number(scores[seat])).join(" – ");
  // Nobody here played a record that was opened finished, so a bot that fills one of its seats goes unnamed.
  const isOnlyRead = summary.origin === "record" && phase === "over";
  const titled = names.map((name, seat) => {
    const level = bots.find((bot) => bot.name === summary.players[seat])?.level;
    return level && !isOnlyRead && !name.startsWith(level) ? `${name} (${level})` : name;
  });
  return {
    title: versus(sides(rules).map((side) => sideName(side, titled))),
    detail: [score, progressOf(summary), practice && tc("kind of match", "practice")].filter(Boolean).join(" · "),
    updated,
    actions: [
      phase !== "over" && link(`/t/${id}`, t("Resume"), ".primary"),
      finished_rounds > 0 && [link(`/replay/${id}`, t("Look through")), link(`/review?table=${id}`, t("Review"))],
    ],
    save: summary.has_record && iconButton("download", t("Download the record"), attempt(() => downloadRecord(id))),
    remove: async () => {
      // Only a host may delete a table; a guest just forgets it.
      await tableApi(id, "", { method: "DELETE" }).catch((error) =>
        [403, 404].includes(error.status) || Promise.reject(error)
      );
      await api(`/player/matches/${id}`, { method: "DELETE" });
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
    const page = await api(`/player/matches?limit=50${tables.length ? `&before=${tables.at(-1).updated}` : ""}`);
    tables.push(...page.tables);
    ({ more } = page);
  }
  return tables;
}

/** The player's matches, and any others at which this browser holds a seat, which are claimed on the way. */
async function fetchMatches(limit) {
  const listed = await listedMatches(limit);
  listed.filter(({ id }) => tokensOf(id).length).forEach(followRematch);
  const summary = (id) => tableApi(id, "/summary").catch(({ status }) => status === 401 && keepTokens(id, []));
  const isUnlisted = (id) => listed.every((match) => match.id !== id);
  const ids = Object.keys(recall("tables", {})).filter(isUnlisted), others = [];
  while (ids.length && others.length <= limit) {
    const page = (await Promise.all(ids.splice(-limit - 1).map(summary))).filter(Boolean);
    others.push(...page);
    ids.push(...page.filter(followRematch).map(({ rematch }) => rematch).filter(isUnlisted));
  }
  await Promise.all(others.map(({ id }) => claimSeats(id)));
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
  if (latest) offer.href = `/t/${latest.id}`;
}

export async function showMatches(root, info, limit = PAGE) {
  const isOwner = info.owner;
  const failed = (error) => (toast(error.message), []);
  const [matches, sheets] = await Promise.all([
    fetchMatches(limit).catch(failed),
    listSheets().catch(failed),
  ]);
  const entries = [...matches.map((match) => matchEntry(match, info.bots)), ...sheets].sort((one, other) =>
    other.updated - one.updated
  );
  offerLatest(matches);
  if (matches.some(isFinishedMatch)) remember("guided", $("#guided").hidden = true);
  const item = ({ title, detail, updated, save, remove, href, actions = link(href, t("Score sheet")) }) => {
    const confirm = attempt(async () => {
      if (
        !await confirmDialog(
          href ? t("Delete this score sheet?") : t("Delete this match?"),
          t("{title}: {detail}. This cannot be undone.", { title, detail }),
          t("Delete"),
        )
      ) return;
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
      : h("p.muted", isOwner ? EMPTY : `${EMPTY} ${NOT_OWNER}`),
    entries.length > limit && h("button", { onclick: () => showMatches(root, info, limit + 3 * PAGE) }, t("Show more")),
  );
}
