// The dialog in which a round is written, and what may have to be asked before it is stored.
import { ask } from "../ui/asking.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t, tn } from "../ui/language.js";
import { onStatus, toast } from "../ui/notices.js";
import { sidesOf } from "../ui/sides.js";
import { capital, number } from "../ui/words.js";
import * as api from "./api.js";
import { prose } from "./controls.js";

/** What a round is worth beyond the usual, as sentences. */
export const stakesOf = ({ worth, premio }) =>
  [
    worth > 1 && t("This round is worth {worth}.", { worth }),
    premio > 0 && t("This round’s premio is {premio}.", { premio }),
  ]
    .filter(Boolean).map((text) => h("p.stakes", text));

/** The entries with who blocked and who opened, where the server says that it decides the round. */
export async function withAnswers(keeper, round, entries) {
  const { ask_blocker, ask_opener } = await api.draft(keeper, round.index, entries);
  const [kind, title, seats] = ask_blocker.length
    ? ["blocked", t("Who laid the last tile?"), ask_blocker]
    : ["opened", t("Who opened the round?"), ask_opener];
  if (!seats.length) return entries;
  const options = seats.map((seat) => [seat, keeper.state.names[seat]]);
  const seat = await ask(title, h("p", t("With these counts, that decides the block.")), options);
  return seat === undefined ? undefined : withAnswers(keeper, round, [...entries, { kind, seat }]);
}

/** Another phone has changed this round. Resolves to the round that the entries should go in, if any. */
async function placeAfterClash(keeper, { index }) {
  const { rows, version } = keeper.state;
  const row = rows.find(({ round }) => round === index);
  const last = (rows.at(-1)?.round ?? -1) + 1;
  const changes = row?.changes &&
    sidesOf(keeper.state).map(({ name, seat }) => `${name} ${number(row.changes[seat])}`).join(", ");
  const place = { number: index + 1 };
  const lines = [
    h("p", t("The sheet was changed while you were writing, and your round is not saved yet.")),
    row &&
    h("div.note", h("b", t("Round {number} now says:", place)), [changes || [], row.summary].flat().map(sentence)),
  ];
  const chosen = await ask(t("Round {number} has changed", place), lines, [
    [null, t("Leave the sheet as it is")],
    [last, t("Save mine as round {number}", { number: last + 1 })],
    ...row ? [[index, t("Replace round {number} with mine", place)]] : [],
  ]);
  return Number.isInteger(chosen) ? { index: chosen, version } : chosen;
}

const sentence = (text) => h("p", capital(text));

/** Open the form. `entries()` resolves to what should be stored, or to nothing if that is not settled yet. */
export function roundDialog(keeper, round, content, entries) {
  const problem = h("p.error", { role: "alert" });
  const complain = (text) => void fill(problem, prose(text));
  const explained = (action) => () =>
    action().catch((error) => {
      if (error.status === undefined) throw error;
      complain(error.message);
    });

  async function store(place, written) {
    try {
      await keeper.edit(place, { entries: written });
    } catch (error) {
      if (error.status !== 409) throw error;
      const other = await placeAfterClash(keeper, place);
      if (other !== null) return other && store(other, written);
    }
    dialog.close();
  }

  async function remove() {
    const clash = () => toast(t("The sheet was changed meanwhile, so nothing was deleted. Look at it again."));
    await keeper.edit(round, { action: "delete" }).catch(onStatus([409], clash));
    dialog.close();
  }

  async function submit() {
    fill(problem);
    const written = await entries(complain);
    if (written) await store(round, written);
  }

  const turns = round.entries.filter(({ kind }) => kind === "played").length;
  const save = button(t("Save the round"), explained(submit), ".primary.grow");
  const dialog = openDialog(
    t("Round {number}", { number: round.index + 1 }),
    stakesOf(round),
    turns > 0 &&
      h("p.note", tn("This round was followed for {count} turn.", "This round was followed for {count} turns.", turns)),
    content,
    h(
      "div.stack.saving",
      problem,
      h("div.row", !round.is_new && button(t("Delete"), explained(remove), ".danger"), save),
    ),
  );
  return save;
}
