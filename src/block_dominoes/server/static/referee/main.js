// The score keeper: /referee starts a sheet, #sheet=ID shows one, and &round=N follows a round of it.
import { fragment } from "../shared/api.js";
import { $, fill, refill } from "../shared/dom.js";
import { addMasthead, deadEnd } from "../shared/masthead.js";
import { followScreen } from "./follow.js";
import { Keeper } from "./keeper.js";
import { keepToken } from "./listing.js";
import { sheetScreen } from "./sheet.js";
import { startScreen } from "./start.js";

addMasthead();
addEventListener("hashchange", () => location.reload());
const main = $("main");
try {
  const id = fragment("sheet");
  main.classList.toggle("narrow", !id);
  if (!id) fill(main, await startScreen());
  else {
    const keeper = new Keeper(id, fragment("round"), fragment("token"));
    const screen = (keeper.following === null ? sheetScreen : followScreen)(keeper);
    keeper.draw = () => refill(main, screen());
    await keeper.load();
    if (fragment("token")) {
      keepToken(id, keeper.token);
      history.replaceState(null, "", keeper.address());
    }
    // A phone that slept shows what another has entered meanwhile.
    document.onvisibilitychange = () => document.hidden || $("dialog") || keeper.load().catch(() => {});
  }
} catch (error) {
  if (error.status === undefined) throw error;
  fill(main, deadEnd(error.message));
}
