// Starting a club night, changing one that has no draw yet, or going back to one.
import { goTo } from "../ui/address.js";
import { checkbox } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { fileButton } from "../ui/files.js";
import { t } from "../ui/language.js";
import { newKey } from "../ui/secrets.js";
import { askToKeep, recall, tab } from "../ui/storage.js";
import * as api from "./api.js";
import { dayOf, entrantCount, inOrder, titleOf } from "./night.js";
import { termsForm } from "./terms.js";

const LATEST = 3;

const goToNight = ({ id }) => (askToKeep(), goTo(`/club#event=${id}`));

/** `from` is the state of the night that this one follows or, if `isChanged`, that it takes the place of. */
function nightForm(info, from, isChanged) {
  const draft = `club-${from ? `${from.id}-${from.version}` : "new"}`;
  const rules = info.presets[recall("club-game")] ?? info.presets.partners;
  const names = from && inOrder([...from.present, ...isChanged ? [] : from.left]).join("\n");
  const initial = { rules, format: "rotating", ranking: "margin", ...from, names, tables: from?.set_tables };
  let after = isChanged ? undefined : from?.id;
  let sent; // the terms that were last sent, with their key

  async function onagree(terms) {
    const text = JSON.stringify([terms, after]);
    if (sent?.text !== text) sent = { text, key: newKey() };
    const made =
      await (isChanged
        ? api.changeTerms(from, { ...terms, version: from.version, key: sent.key })
        : api.createEvent({ ...terms, after, key: sent.key }));
    tab.remember(draft, null);
    await goToNight(made);
  }

  const extra = after && checkbox(t("Count it in the same season"), true, (isOn) => after = isOn ? from.id : undefined);
  return termsForm(info, initial, { draft, label: isChanged ? t("Save") : t("Start the night"), extra, onagree });
}

function earlierNights(events) {
  const item = (it) =>
    h(
      "li",
      h("a", { href: `/club#event=${it.id}` }, `${titleOf(it)} · ${dayOf(it)}`),
      h("p.muted", entrantCount(it.entrants)),
    );
  const list = (some) => h("ul.list.latest", some.map(item));
  const older = events.length > LATEST && h("details", h("summary", t("Earlier nights")), list(events.slice(LATEST)));
  return h("section.card", h("h2", t("Your nights")), list(events.slice(0, LATEST)), older);
}

export async function startScreen(after, changed) {
  const id = after ?? changed;
  const [info, { events }, from] = await Promise.all([api.info(), api.ownEvents(), id && api.state({ id })]);
  const heading = changed ? t("The names and rules") : after ? t("The next night") : t("A new night");
  return [
    h("h1", t("Club night")),
    h("p", t("The draw, the tables and the standings, for a whole room.")),
    !from && events.length > 0 && earlierNights(events),
    h("section.card.stack", h("h2", heading), nightForm(info, from, Boolean(changed))),
    !from && fileButton(t("Open a saved night"), async (file) => goToNight(await api.uploadEvent(file)), ".quiet"),
  ];
}
