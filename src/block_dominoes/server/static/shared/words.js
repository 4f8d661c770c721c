// Small pieces of English.

export const listed = (items) => new Intl.ListFormat("en-GB").format(items.map(String));
export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
export const number = (value) => String(value).replace("-", "−");
export const signed = (value) => (value > 0 ? "+" : "") + number(value);
export const capital = (text) => text[0].toUpperCase() + text.slice(1);
export const when = (date) => new Date(date).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/** The seats of each side, and a side's name. */
export const sides = ({ teams, players }) =>
  teams ? [[0, 2], [1, 3]] : [...Array(players).keys()].map((seat) => [seat]);
export const sideName = (seats, names) => seats.map((seat) => names[seat]).join(" & ");

/** A turn of the history as a sentence: "Ana passed on 3 and 5". */
export function turnText({ seat, move, ends, false_pass }, names) {
  if (move !== "pass") return `${names[seat]} ${ends.length ? "played" : "opened with"} ${move}`;
  return `${names[seat]} passed ${false_pass ? "falsely " : ""}on ${listed([...new Set(ends)])}`;
}

/** A bot from another package has no level, and goes by its name. */
export const levelOf = ({ name, level }) => level ?? capital(name);
export const botLabel = (bot) => `Computer: ${levelOf(bot)}`;
export const COMPILING = "The computer’s engine is compiling. This happens once, and may take a minute.";
