// What else can be done with the position: send it, play it out, add turns to it, or change it.
import { api, goTo, keepTokens } from "../ui/transport.js";
import { field } from "../ui/controls.js";
import { attempt, openDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { rulesCard } from "../ui/rules-form.js";
import { number, sideName, sides } from "../ui/words.js";
import { keepBoard } from "../ui/coach/board-link.js";
import { button } from "../ui/coach/parts.js";
import { shareCard } from "../ui/sharing.js";
import { turnsBox } from "./entry.js";

function share({ position }) {
  const url = `${location.origin}/analyse#${position}`;
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  openDialog(
    t("Send this position"),
    h("p", t("The link holds your tiles and the turns up to here. It holds no names, and nothing is stored.")),
    shareCard({ url }).at(-1),
    isLocal &&
      h("p.note", t("This address works only on this computer. A friend can paste the link into their own board.")),
  );
}

async function playOut(position) {
  const { id, token } = await api("/analysis/tables?wait=false", { body: { position } });
  keepTokens(id, [token]);
  keepBoard(id, { ...history.state, position });
  await goTo(`/t/${id}`);
}

function pasteTurns(board, step) {
  const [turns, problem] = [turnsBox(), h("p.error", { role: "alert" })];
  const add = attempt(() =>
    board.enter(step, turns.value).then(() => dialog.close(), (it) => fill(problem, it.message))
  );
  const onsubmit = (event) => (event.preventDefault(), add());
  const form = h(
    "form.stack",
    { onsubmit },
    field(t("The next turns"), turns),
    problem,
    h("button.primary", t("Add them")),
  );
  const dialog = openDialog(t("Paste turns"), form);
  turns.focus();
}

function showRules({ card, rules, names, scores }) {
  const standing = sides(rules).map((seats) => `${sideName(seats, names)}: ${number(scores[seats[0]])}`).join(" · ");
  openDialog(t("The game"), h("p", standing), rulesCard(card));
}

export function toolsCard(board, step) {
  const { state, state: { position, to_play } } = step;
  const edit = async () => board.edit((await board.lines.stateOf(step.last)).position, board.lines.names);
  return [
    to_play !== null && button(t("Play it out"), () => playOut(position), ".primary"),
    button(t("Send a link"), () => share(state)),
    to_play !== null && button(t("Paste turns"), () => pasteTurns(board, step)),
    button(t("Rules and scores"), () => showRules(state)),
    button(t("Change the position"), edit),
    h("a.button", { href: "/analyse" }, t("New position")),
  ];
}
