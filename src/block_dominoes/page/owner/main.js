// The owner's page: what is live, what is stored, and deleting any of it.
import { button, iconButton, OPENS, segments } from "../ui/controls.js";
import { confirmDialog } from "../ui/dialogs.js";
import { $, fill, h, refill } from "../ui/dom.js";
import { t, tc, tn } from "../ui/language.js";
import { addMasthead, deadEnd } from "../ui/masthead.js";
import { attempt, toast } from "../ui/notices.js";
import { number, when } from "../ui/words.js";
import * as api from "./api.js";

const REFRESH = 5000;

// Each kind's name in the list of kinds, the name of one, and what goes with it.
const KINDS = {
  rooms: [t("Rooms"), t("Room"), t("Its link, talk, tally and present match go with it. Earlier matches stay.")],
  tables: [t("Matches"), t("Match"), t("It goes from the history of all who played.")],
  sheets: [t("Score sheets"), t("Score sheet"), t("Its links stop working.")],
  events: [t("Club nights"), t("Club night"), t("Its tables’ score sheets go with it.")],
  players: [
    t("Players"),
    t("Player"),
    t("Their level, lessons and lists go. Their matches, sheets and places in rooms stay."),
  ],
};

let kind = "rooms", listed = { entries: [], more: false }, overview, drawn;

function entry(kind, id, names, detail) {
  const [, one, consequence] = KINDS[kind], title = names || `${one} ${id}`;
  const discard = attempt(async () => {
    const question = t("Delete {title}?", { title });
    if (!await confirmDialog(question, `${consequence} ${t("This cannot be undone.")}`, t("Delete"))) return;
    await api.discard(kind, id);
    listed.entries = listed.entries.filter((it) => it.id !== id);
    await refresh();
    drawStored();
  });
  return h(
    "li.row",
    h("div.grow", h("h3", title), h("p.muted", detail.filter(Boolean).join(" · "))),
    iconButton("trash", t("Delete {title}", { title }), discard, { ...OPENS, name: id }),
  );
}

async function refresh() {
  const { live, sockets, has_passphrase } = overview = await api.overview();
  const key = JSON.stringify([live, sockets]);
  if (key === drawn) return;
  drawn = key;
  const item = ({ kind, id, names, phase, connected }) =>
    entry(kind, id, names.join(", "), [
      KINDS[kind][1],
      ["lobby", "over"].includes(phase) ? t("between matches") : tc("a table", "playing"),
      tn("{count} person connected", "{count} people connected", connected),
    ]);
  refill(
    $("#live"),
    h("h2", t("Live now")),
    h(
      "p.muted",
      tn("{count} connection is open.", "{count} connections are open.", sockets),
      " ",
      has_passphrase ? t("Starting anything takes the passphrase.") : t("The server has no passphrase."),
    ),
    live.length ? h("ul.list", live.map(item)) : h("p", t("Nobody is at a table.")),
  );
}

async function load(wanted, isMore = false) {
  kind = wanted;
  const page = await api.stored(wanted, isMore ? listed.entries.at(-1)?.number : null);
  if (kind !== wanted) return;
  listed = { ...page, entries: [...isMore ? listed.entries : [], ...page.entries], kind };
  drawStored();
}

function drawStored() {
  const { stored, bytes } = overview;
  const kinds = Object.entries(KINDS).map(([name, [label]]) => [name, `${label} ${number(stored[name])}`]);
  const item = ({ id, names, updated, is_guests }) =>
    entry(listed.kind, id, names, [when(updated * 1000), !is_guests && t("you have a part in it")]);
  const hadFocus = $("#stored :focus[type=radio]");
  const size = t("{size} MB in all", { size: number(Math.ceil(bytes / 2 ** 20)) });
  refill(
    $("#stored"),
    h("h2", t("Stored")),
    segments(size, kinds, listed.kind, (kind) => load(kind).catch((error) => toast(error.message))),
    listed.entries.length ? h("ul.list", listed.entries.map(item)) : h("p", t("There is nothing of this kind.")),
    listed.more && button(t("Show more"), () => load(kind, true)),
  );
  if (hadFocus) $("#stored :checked").focus();
}

addMasthead();
refresh().then(() => load(kind)).then(() => {
  $("#live").hidden = $("#stored").hidden = false;
  setInterval(() => document.hidden || refresh().catch(() => {}), REFRESH);
}, (error) => fill($("main"), deadEnd(error.message)));
