// Club night: /club starts one, #after=ID starts the next, #change=ID changes its terms, and #event=ID shows it.
// The room's link adds &token=, a table's adds &table=, and &view=projector fills a large screen.
import { fragment } from "../ui/address.js";
import { keepAwake } from "../ui/awake.js";
import { $, fill } from "../ui/dom.js";
import { location } from "../ui/host.js";
import { addMasthead, deadEnd } from "../ui/masthead.js";
import { attempt } from "../ui/notices.js";
import { eventToken, keepEventToken } from "../ui/secrets.js";
import * as api from "./api.js";
import { Night } from "./night.js";
import { projectorScreen } from "./projector.js";
import { nightScreen } from "./screen.js";
import { startScreen } from "./start.js";

const main = $("main");

/** Resolves to whether it goes. A table's link that has no match yet waits for the next draw. */
async function goToOwnSheet(night) {
  const { tables, own_table } = night.state;
  if (!fragment("table") || !tables.some(({ number }) => number === own_table)) return false;
  const { id, token } = await api.openSheet(night, {});
  location.replace(`/referee#sheet=${id}&token=${token}`);
  return true;
}

async function showNight(id) {
  const night = new Night(id, fragment("table") ?? fragment("token") ?? eventToken(id));
  await night.load();
  for (const table of ["", night.state.own_table ?? ""]) keepEventToken(id, night.token ?? null, table);
  if (await goToOwnSheet(night)) return;
  const isProjected = fragment("view") === "projector";
  const [draw, tryOwnSheet] = [(isProjected ? projectorScreen : nightScreen)(night, main), attempt(goToOwnSheet)];
  night.draw = () => (draw(), tryOwnSheet(night));
  draw();
  night.keepUp(main, giveUp);
  keepAwake(isProjected);
}

function giveUp(error) {
  if (error.status === undefined) throw error;
  document.querySelectorAll("dialog").forEach((dialog) => dialog.close());
  document.body.classList.remove("projector");
  fill(main, deadEnd(error.message));
}

addMasthead();
addEventListener("hashchange", () => (scrollTo(0, 0), location.reload()));
addEventListener("pageshow", (event) => event.persisted && location.reload());
main.classList.toggle("narrow", !fragment("event"));
const idIn = (name) => fragment(name) && encodeURIComponent(fragment(name));
await (idIn("event")
  ? showNight(idIn("event"))
  : startScreen(idIn("after"), idIn("change")).then((it) => fill(main, it)))
  .catch(giveUp);
