// The bar of tools, and the dialogs that it opens.
import { closeOnBack } from "../ui/back.js";
import { button, OPENS } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { $, h } from "../ui/dom.js";
import { showHowToPlay } from "../ui/how-to-play.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/language.js";
import { onceUnlessConfirmed } from "../ui/repeats.js";
import { downloadRecord, scoreSheet } from "../ui/results.js";
import { rulesCard } from "../ui/rules-card.js";
import { showLanguages, showSettings } from "../ui/settings.js";
import * as api from "./api.js";
import { turnList } from "./panels.js";
import { showKeys } from "./reader.js";

export function toolBar(session, { coach, people, talk, redraw }) {
  const tool = (name, label, action, attributes = OPENS) => button([icon(name), label], action, ".quiet", attributes);

  function undoMove(click) {
    const { version } = session.state;
    const question = [t("Take back another move?"), t("You have just taken one back."), t("Take back")];
    return onceUnlessConfirmed("take back", click, question, () => session.send(api.takeBack, version));
  }

  async function showSheet() {
    const { id } = session.state;
    const { names, rows } = await api.tableSheet(id);
    const link = ({ round }) => h("a", { href: `/replay/${id}?round=${round}` }, round + 1);
    const sheet = rows.length
      ? scoreSheet({ ...session.state, names }, rows, link)
      : h("p", t("No round has ended yet."));
    openDialog(t("Score sheet"), sheet);
  }

  const showRules = () => openDialog(t("Rules of this table"), rulesCard(session.state.card));

  function showMenu() {
    const item = (name, label, action) => tool(name, label, () => (dialog.close(), action()), {});
    const dialog = openDialog(
      t("More"),
      h(
        "div.stack.menu",
        item("settings", t("Settings"), showSettings),
        item("globe", t("Language"), showLanguages),
        !turns.offsetWidth && !$("#turns").offsetWidth && item("list", t("Turns"), showTurns),
        !rules.offsetWidth && item("rules", t("Rules"), showRules),
        item("rules", t("How to play"), () => showHowToPlay(session.state)),
        item("pen", t("Type a move"), () => document.getElementById("typed").focus()),
        item("keys", t("Keyboard"), showKeys),
        session.state.has_record &&
          item("download", t("Download the finished rounds"), () => downloadRecord(session.state.id)),
      ),
    );
  }

  const takeBack = tool("undo", t("Take back"), undoMove, {});
  const players = tool("people", t("Players"), () => people.open());
  const toggleCoach = () => coach.toggle().then(() => (coach.isOpen && closeOnBack(), redraw()));
  const aids = tool("hint", t("Coach"), () => session.state.aids ? toggleCoach() : people.open(), {});
  const rules = tool("rules", t("Rules"), showRules, { ...OPENS, id: "show-rules" });
  const score = tool("sheet", t("Score"), showSheet);
  const showTurns = () => openDialog(t("Turns"), turnList(h("ol.list.turns", { tabindex: 0 }), shown));
  const turns = tool("list", t("Turns"), showTurns, { ...OPENS, id: "list-turns" });
  const speak = tool("talk", t("Talk"), () => talk.open(), { ...OPENS, id: "open-talk" });
  let shown;
  return {
    buttons: [takeBack, speak, players, aids, turns, rules, score, tool("menu", t("More"), showMenu)],
    show(frame) {
      shown = frame;
      speak.hidden = !frame.room || Boolean(frame.rematch && session.id !== frame.room.id);
      aids.hidden = frame.seat === null;
      players.hidden = !frame.room && frame.seats.filter((seat) => !seat.bot).length < 2;
      takeBack.hidden = !players.hidden;
      takeBack.disabled = !frame.can_take_back;
      aids.ariaExpanded = coach.isOpen;
      aids.toggleAttribute("data-back", !$("#coach").hidden);
    },
  };
}
