// "May I pass?", and the two other questions that tables argue about.
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { fill, h, refill } from "../ui/dom.js";
import { t } from "../ui/language.js";
import { upTo } from "../ui/tiles.js";
import * as api from "./api.js";
import { pressed, steadyButton, tilePicker, toggled } from "./controls.js";

export function askAboutPass(rules, openEnds = []) {
  let [ends, tiles, asked] = [[...new Set(openEnds)], [], 0];
  const [choices, ruling, questions] = [h("div.stack"), h("div.note.ruling", { role: "status" }), h("div.stack")];

  /** An answer never outlives its question: it goes as the question changes, and a late one is dropped. */
  async function ask() {
    const toggle = (number) => void ask(ends = toggled(ends, number));
    const end = (number) =>
      steadyButton(`end ${number}`, number, () => toggle(number), "", pressed(ends.includes(number)));
    const pick = (tile) => void ask(tiles = toggled(tiles, tile));
    refill(
      choices,
      h("fieldset.field", h("legend", t("The open ends")), h("div.ends", upTo(rules.top).map(end))),
      h(
        "fieldset.field",
        h("legend", t("Your tiles")),
        tilePicker(rules.top, pick, (it) => pressed(tiles.includes(it))),
      ),
    );
    const [turn, isWhole] = [++asked, ends.length > 0 && tiles.length > 0];
    fill(ruling, h("p", isWhole ? t("Asking…") : t("Pick the open ends and your tiles.")));
    try {
      const reply = await api.mayPass(rules, ends, isWhole ? tiles : []);
      fill(questions, reply.questions.map(([question, answer]) => h("div", h("h3", question), h("p.muted", answer))));
      if (turn === asked && reply.ruling) fill(ruling, h("b", reply.ruling.reason), h("p", reply.ruling.rule));
    } catch (error) {
      if (error.status === undefined) throw error;
      if (turn === asked) fill(ruling, h("p.error", error.message), button(t("Ask again"), ask));
    }
  }

  ask();
  openDialog(t("May I pass?"), choices, ruling, questions);
}
