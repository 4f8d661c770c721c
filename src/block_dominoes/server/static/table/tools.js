// The bar of tools, and the dialogs that it opens.
import { attempt, openDialog } from "../shared/dialogs.js";
import { h } from "../shared/dom.js";
import { showHowToPlay } from "../shared/how-to-play.js";
import { icon } from "../shared/icons.js";
import { downloadRecord, scoreSheet } from "../shared/results.js";
import { rulesCard } from "../shared/rules-form.js";
import { showSettings } from "../shared/settings.js";
import { showKeys } from "./reader.js";

export function toolBar(session, { coach, people, redraw }) {
  const { id } = session;
  const tool = (name, label, action) => h("button.quiet", { onclick: attempt(action) }, icon(name), label);

  async function showSheet() {
    const { names, rows } = await session.request("/sheet");
    const link = ({ round }) => h("a", { href: `/replay/${id}?round=${round}` }, round + 1);
    const sheet = rows.length ? scoreSheet(session.state.rules, names, rows, link) : h("p", "No round has ended yet.");
    openDialog("Score sheet", sheet);
  }

  function showMenu() {
    const item = (name, label, action) => tool(name, label, () => (dialog.close(), action()));
    const dialog = openDialog(
      "More",
      h(
        "div.stack.menu",
        item("settings", "Pace, sound and theme", showSettings),
        item("rules", "How to play", () => showHowToPlay(session.state)),
        item("pen", "Type a move", () => document.getElementById("typed").focus()),
        item("keys", "Keyboard", showKeys),
        session.state.has_record && item("download", "Download the finished rounds", () => downloadRecord(id)),
      ),
    );
  }

  const takeBack = tool("undo", "Take back", () => session.send("/takeback", { version: session.state.version }));
  const players = tool("people", "Players", () => people.open());
  const aids = tool("hint", "Coach", () => session.state.aids ? coach.toggle().then(redraw) : people.open());
  const rules = tool("rules", "Rules", () => openDialog("Rules of this table", rulesCard(session.state.card)));
  return {
    buttons: [takeBack, players, aids, rules, tool("sheet", "Score", showSheet), tool("menu", "More", showMenu)],
    show(frame) {
      players.hidden = frame.seats.filter((seat) => !seat.bot).length < 2;
      takeBack.hidden = !players.hidden;
      takeBack.disabled = !frame.can_take_back;
      aids.ariaExpanded = coach.isOpen;
    },
  };
}
