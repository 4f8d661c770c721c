// The board's address: a position's text, and then its variations, as in `/variations=3:5-4on4,pass_2:6-1`.
// Each variation says how many turns it shares with the one before, or the first with the position, and then its own.
const MOST_KEPT = 20;
const LONGEST = 4000; // characters, as for any position's text

const turnsOf = (position) => position.split("/turns=")[1]?.split(",") ?? [];

/** `lines` are the positions at which the variations end. */
export function linkTo(position, lines) {
  const kept = lines.length === 1 && lines[0] === position ? [] : lines.slice(0, MOST_KEPT);
  const parts = kept.map((line, at) => {
    const [turns, before] = [line, kept[at - 1] ?? position].map(turnsOf);
    const shared = [...turns, null].findIndex((turn, place) => turn !== before[place]);
    return [shared, turns.slice(shared).join(",")].filter((it) => it !== "").join(":");
  });
  const link = parts.length ? `${position}/variations=${parts.join("_")}` : position;
  return link.length > LONGEST ? linkTo(position, kept.slice(0, -1)) : link;
}

/** The position in a link, and the text of its variations. */
export function splitLink(link) {
  const [part = "", variations = ""] = link.match(/\/variations=([^/]*)/) ?? [];
  return [link.replace(part, ""), variations.replaceAll(/%3a/gi, ":").replaceAll(/%2c/gi, ",")];
}

/** The positions at which these variations end. `position` is as the server writes it. */
export function linesOf(position, variations) {
  let turns = turnsOf(position);
  return variations.split("_").filter(Boolean).slice(0, MOST_KEPT).map((part) => {
    const [shared, own] = part.split(":");
    turns = [...turns.slice(0, shared), ...own?.split(",") ?? []];
    return `${position.split("/turns=")[0]}/turns=${turns.join(",")}`;
  });
}
