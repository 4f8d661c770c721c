// "May I pass?", and the two other questions that tables argue about.
import { api } from "../shared/api.js";
import { openDialog } from "../shared/dialogs.js";
import { fill, h, refill } from "../shared/dom.js";
import { button, tilePicker, toggled, upTo } from "./controls.js";

export async function askAboutPass(rules, openEnds = []) {
  let [ends, tiles, asked] = [[...new Set(openEnds)], [], 0];
  const [choices, ruling, questions] = [h("div.stack"), h("div.note.ruling", { role: "status" }), h("div.stack")];

  async function ask() {
    const pressed = (list, item) => ({ "aria-pressed": String(list.includes(item)) });
    const end = (number) => button(number, () => (ends = toggled(ends, number), ask()), "", pressed(ends, number));
    const pick = (tile) => (tiles = toggled(tiles, tile), ask());
    refill(
      choices,
      h("fieldset.field", h("legend", "The open ends"), h("div.ends", upTo(rules.top).map(end))),
      h("fieldset.field", h("legend", "Your tiles"), tilePicker(rules.top, pick, (tile) => pressed(tiles, tile))),
    );
    const turn = ++asked;
    const reply = await api("/referee/pass", { body: { rules, ends, tiles: ends.length ? tiles : [] } });
    if (turn !== asked) return;
    const { reason, rule } = reply.ruling ?? { rule: "Pick the open ends and your tiles." };
    fill(ruling, reason && h("b", reason), h("p", rule));
    fill(questions, reply.questions.map(([question, answer]) => h("div", h("h3", question), h("p.muted", answer))));
  }

  await ask();
  openDialog("May I pass?", choices, ruling, questions);
}
