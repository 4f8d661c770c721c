// The matches that this browser may see, and how a list names one.
import * as api from "./api.js";
import { t, tc } from "./language.js";
import { keepTokens, tokensOf } from "./secrets.js";
import { versus } from "./sides.js";
import { recall, remember } from "./storage.js";
import { isYou, number, sideName } from "./words.js";

function progressOf({ names, sides, rounds, winner, kind, rematch }) {
  if (kind === "swap") return t("one deal");
  const winners = sides.find((side) => side.includes(winner));
  if (!winners && rematch) return tc("match", "stopped");
  if (!winners) return rounds ? t("round {round}", { round: rounds }) : tc("match", "not started");
  const name = sideName(winners, names);
  if (winners.length > 1) return tc("a pair", "{names} won", { names: name });
  return isYou(name) ? t("You won") : t("{name} won", { name });
}

export function describeMatch(summary, bots) {
  const { names, sides, scores, phase, practice } = summary;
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
  };
}

/** A seat's tokens work at its rematch too. It is taken up just once, so that a guest can still forget it. */
function followRematch({ id, rematch, room }) {
  if (!rematch || room || recall(`rematch.${id}`) === rematch) return false;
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
export async function fetchMatches(limit) {
  const listed = await listedMatches(limit);
  listed.filter(({ id }) => tokensOf(id).length).forEach(followRematch);
  const summary = (id) => api.tableSummary(id).catch(({ status }) => status === 401 && keepTokens(id, []));
  const isUnlisted = (id) => listed.every((match) => match.id !== id);
  const ids = Object.keys(recall("tables", {})).filter(isUnlisted), others = [];
  while (ids.length && others.length <= limit) {
    const page = (await Promise.all(ids.splice(-limit - 1).map(summary))).filter((it) => it && !it.room);
    others.push(...page);
    ids.push(...page.filter(followRematch).map(({ rematch }) => rematch).filter(isUnlisted));
  }
  await Promise.all(others.map(({ id }) => api.claimSeats(id)));
  return [...listed, ...others];
}
