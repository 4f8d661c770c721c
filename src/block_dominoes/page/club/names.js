// A list of names as it was typed or pasted, and what has to be asked about it.
import { ask, asked } from "../ui/asking.js";
import { button, field, form } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { nameInput } from "../ui/names.js";

const COMMA = /[,;\t，、]/;
const NUMBERING = /^(\d{1,3}(\s*[.):]-?|\s+-|\t)|[-–•*·](?=\s))\s*/; // as a list in a chat has

const tidy = (text) => text.replace(/[\u200b\u2060\ufeff]/g, "").trim().replace(NUMBERING, "");
const spaced = (name) => name.replace(/\s+/g, " ");
const linesOf = (text) => text.split(/[\r\n]/).map(tidy).filter(Boolean);
const parted = (lines) => lines.flatMap((line) => line.split(COMMA)).map(tidy).filter(Boolean).map(spaced);
const AND = /\s*[&+/]\s*|\s(?:and|y|e)\s/i;
const plain = (name) => spaced(name.trim()).normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();
/** Names that differ only in case, accents or the order of two partners may well be one entrant. */
export const keyOf = (name) => plain(name).split(AND).sort().join("&");

/** A line is a name, unless there is only one line. */
export function namesIn(text) {
  const lines = linesOf(text);
  return lines.length === 1 ? parted(lines) : lines.map((line) => spaced(line.replace(/[,;]$/, "")).trim());
}

const askAboutCommas = (line, whole, split) =>
  ask(t("One name, or several?"), h("p.note", line), [
    [whole, t("Each line is one name")],
    [split, t("Commas and tabs separate names")],
  ]);

/** Resolves to the names that take the place of these two. */
export function askAboutTwins(twins, isFirstFixed = false) {
  const inputs = twins.map((value, at) => nameInput({ value, required: true, readonly: isFirstFixed && !at }));
  const problem = h("p.error", { role: "alert" });
  return asked(t("{name} is on the list twice", { name: twins[0] }), (answer) => {
    function keepBoth() {
      const names = inputs.map((input) => spaced(input.value.trim()));
      if (names[0].toLowerCase() !== names[1].toLowerCase()) answer(names);
      else fill(problem, t("Tell them apart first, with an initial or a nickname."));
    }
    const fields = inputs.map((input, at) => field(t("Name {number}", { number: at + 1 }), input));
    return [
      button(t("It is the same one"), () => answer([twins[0]])),
      form(".stack", keepBoth, h("div.fields", fields), problem, h("button", t("They are two"))),
    ];
  });
}

/** Resolves to whether all was answered. `onnames` hears the list after each answer. */
export async function settleNames(text, onnames) {
  let names = namesIn(text);
  const [lines, apart] = [linesOf(text), new Set()];
  const doubtful = lines.length > 1 && lines.find((line) => parted([line]).length > 1);
  if (doubtful && !(names = await askAboutCommas(spaced(doubtful), names, parted(lines)))) return false;
  for (let at = 0; onnames(names), at < names.length; at++) {
    const isTwin = (other) => keyOf(other) === keyOf(names[at]) && !apart.has(`${other}\n${names[at]}`);
    const first = names.slice(0, at).findIndex(isTwin);
    if (first < 0) continue;
    const answer = await askAboutTwins([names[first], names[at]]);
    if (!answer) return false;
    apart.add(answer.join("\n"));
    names = names.toSpliced(at, 1, ...answer.slice(1)).with(first, answer[0]);
    at = first - 1;
  }
  return true;
}

/** Resolves to whether to go on, where the names look like pairs and players are wanted, or the other way round. */
export function confirmKind(names, arePairsWanted) {
  const pairs = names.filter((name) => AND.test(name)).length;
  const [text, facts] = [t("Go on"), { name: names.find((name) => AND.test(name)) ?? names[0] }];
  if (!arePairsWanted && 2 * pairs > names.length) {
    const why = t(
      "Here each line is one player, and {name} looks like a pair. For fixed pairs, choose another format.",
      facts,
    );
    return confirmDialog(t("Are these single players?"), why, text, t("Go back"));
  }
  if (!arePairsWanted || pairs || !names.length) return true;
  const why = t(
    "Here each line is a fixed pair, so {name} will be a whole side. For single players, choose rotating partners.",
    facts,
  );
  return confirmDialog(t("Are these the names of pairs?"), why, text, t("Go back"));
}
