// Numbers, names and turns in the reader's language.
import { language, locale, numberLocale, t, tn } from "./language.js";

// The English is British, and has no comma before "and".
const LISTS = new Intl.ListFormat(language === "en" ? "en-GB" : locale);
const SERIES = new Intl.ListFormat(locale, { type: "unit" });
const NUMBERS = new Intl.NumberFormat(numberLocale, { useGrouping: "min2", signDisplay: "negative" });

/** Spanish has "e" for "y" before the sound of i. `Intl` hears that in Inés, but not in Íñigo or Ysabel. */
const sounded = (word) => word.normalize("NFD").replaceAll("\u0301", "").replace(/^y(?![aeiou])(?=\p{L})/iu, "i");

function joined(format, items) {
  const words = items.map(String);
  const parts = format.formatToParts(words.map((word) => sounded(word) || " "));
  return parts.map(({ type, value }) => type === "element" ? words.shift() : value).join("");
}

export const listed = (items) => joined(LISTS, items);
/** A list with no "and", where the language allows that. */
export const series = (items) => joined(SERIES, items);
export const tileCount = (count) => tn("{count} tile", "{count} tiles", count);
/** A figure that is text already keeps its decimals. */
export const number = (value) => (typeof value === "number" ? NUMBERS.format(value) : String(value)).replace("-", "−");
export const signed = (value) => (value > 0 ? "+" : "") + number(value);
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const when = (date) => new Date(date).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** What is stored, in every language, for a player who gave no name. A sentence about them needs its own message. */
export const YOU = "You";
export const isYou = (name) => name === YOU || name === t("You");
/** A name where it stands alone, as on a plate or in a list. */
export const shownName = (name) => name === YOU ? t("You") : name;

/** What stands between a partner's name and this one. English has a sign for it, and other languages their word. */
export const andBefore = (name) => language === "en" ? " & " : listed(["-", name]).slice(1, -name.length);
export const partners = (names) => names.reduce((side, name) => side + andBefore(name) + name);
export const sideName = (seats, names) => partners(seats.map((seat) => shownName(names[seat])));
export const areAllied = ({ sides }, one, other) => sides.some((side) => side.includes(one) && side.includes(other));
/** Each side with its score: "Ana & Cy: 40 · Ben & Di: 12". */
export const standingText = ({ sides, names }, scores) =>
  sides.map((side) => `${sideName(side, names)}: ${number(scores[side[0]])}`).join(" · ");

/** A turn of the history, without a full stop: "Ana passed on 3 and 5". */
export function turnText({ seat, move, ends, false_pass }, names) {
  const name = names[seat];
  const [tile, end] = move.split(" on ");
  const facts = { name, tile, end, ends: listed([...new Set(ends)]) };
  const you = isYou(name);
  if (move === "pass" && false_pass) {
    return you ? t("You passed falsely on {ends}", facts) : t("{name} passed falsely on {ends}", facts);
  }
  if (move === "pass") return you ? t("You passed on {ends}", facts) : t("{name} passed on {ends}", facts);
  if (!ends.length) return you ? t("You opened with {tile}", facts) : t("{name} opened with {tile}", facts);
  if (!end) return you ? t("You played {tile}", facts) : t("{name} played {tile}", facts);
  return you ? t("You played {tile} on {end}", facts) : t("{name} played {tile} on {end}", facts);
}

/** A bot from another package has no level, and goes by its name. */
export const levelOf = ({ name, level }) => level ?? capital(name.split(":").pop());
export const botLabel = (bot) => t("Computer: {level}", { level: levelOf(bot) });
export const COMPILING = t("The computer’s engine is compiling. This happens once, and may take a minute.");
