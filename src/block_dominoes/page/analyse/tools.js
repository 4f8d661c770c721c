// What else can be done with the position: send it, play it out, add turns to it, or change it.
import { keepBoard } from "../ui/coach/board-link.js";
import { button, field, form, linkButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { fill, h } from "../ui/dom.js";
import { hrefOf, location } from "../ui/host.js";
import { t } from "../ui/language.js";
import { rulesCard } from "../ui/rules-card.js";
import { goToTable } from "../ui/secrets.js";
import { shareCard } from "../ui/sharing.js";
import { standingText } from "../ui/words.js";
import * as api from "./api.js";
import { turnsBox } from "./entry.js";

function share(link) {
  const url = new URL(hrefOf(`/analyse#${link}`), location.origin).href;
  const isLocal = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  openDialog(
    t("Send this position"),
    h("p", t("The link holds your tiles, the turns and the variations. It holds no names, and nothing is stored.")),
    shareCard({ url }).at(-1),
    isLocal &&
      h("p.note", t("This address works only on this computer. A friend can paste the link into their own board.")),
  );
}

async function playOut({ lines }, step) {
  const made = await api.playOut(step.state.position);
  keepBoard(made.id, { position: lines.link(step), names: lines.names });
  await goToTable(made);
}

function pasteTurns(board, step) {
  const [turns, problem] = [turnsBox(), h("p.error", { role: "alert" })];
  const add = () => board.enter(step, turns.value).then(() => dialog.close(), (it) => fill(problem, it.message));
  const fields = form(".stack", add, field(t("The next turns"), turns), problem, h("button.primary", t("Add them")));
  const dialog = openDialog(t("Paste turns"), fields);
  turns.focus();
}

const showRules = (state) =>
  openDialog(t("The game"), h("p", standingText(state, state.scores)), rulesCard(state.card));

export function toolsCard(board, step) {
  const { state, state: { to_play } } = step;
  const edit = async () => board.edit((await board.lines.stateOf(step.last)).position, board.lines.names);
  return [
    to_play !== null && button(t("Play it out"), () => playOut(board, step), ".grow.primary"),
    button(t("Send a link"), () => share(board.lines.link(step)), ".grow"),
    to_play !== null && button(t("Paste turns"), () => pasteTurns(board, step), ".grow"),
    button(t("Rules and scores"), () => showRules(state), ".grow"),
    button(t("Change the position"), edit, ".grow"),
    linkButton(t("New position"), "/analyse"),
  ];
}
