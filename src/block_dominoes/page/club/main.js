// Club night: /club starts one, #after=ID the one after that, and #event=ID shows one.
// The room's link adds &token=, a table's adds &table=, and &view=projector fills a large screen.
import { fragment } from "../ui/address.js";
import { keepAwake } from "../ui/awake.js";
import { $, fill } from "../ui/dom.js";
import { history, location } from "../ui/host.js";
import { addMasthead, deadEnd } from "../ui/masthead.js";
import { onStatus, toast } from "../ui/notices.js";
import { eventToken, keepEventToken } from "../ui/secrets.js";
import * as api from "./api.js";
import { Night } from "./night.js";
import { projectorScreen } from "./projector.js";
import { nightScreen } from "./screen.js";
import { startScreen } from "./start.js";

const main = $("main");

async function showNight(id) {
  const night = new Night(id, fragment("table") ?? fragment("token") ?? eventToken(id));
  await night.load();
  keepEventToken(id, night.token ?? null);
  if (fragment("table")) {
    const sheet = await api.openSheet(night, {}).catch(onStatus([403, 409], (error) => void toast(error.message)));
    if (sheet) return location.replace(`/referee#sheet=${sheet.id}&token=${sheet.token}`);
    history.replaceState(null, "", night.address);
  }
  const isProjected = fragment("view") === "projector";
  night.draw = await (isProjected ? projectorScreen : nightScreen)(night, main);
  night.draw();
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
addEventListener("hashchange", () => location.reload());
addEventListener("pageshow", (event) => event.persisted && location.reload());
main.classList.toggle("narrow", !fragment("event"));
await (fragment("event")
  ? showNight(encodeURIComponent(fragment("event")))
  : startScreen(fragment("after") && encodeURIComponent(fragment("after"))).then((it) => fill(main, it))).catch(giveUp);
