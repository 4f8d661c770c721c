// The score keeper: /referee starts a sheet, #sheet=ID shows one, and &round=N follows a round of it.
import { fragment } from "../ui/address.js";
import { keepAwake } from "../ui/awake.js";
import { $, fill, refill } from "../ui/dom.js";
import { history, location } from "../ui/host.js";
import { addMasthead, deadEnd } from "../ui/masthead.js";
import { keepSheetToken } from "../ui/secrets.js";
import * as api from "./api.js";
import { othersOfEvening } from "./evening.js";
import { followScreen } from "./follow.js";
import { Keeper } from "./keeper.js";
import { tableAddress } from "./night.js";
import { betterToken } from "./opening.js";
import { sheetScreen } from "./sheet.js";
import { startScreen } from "./start.js";

const main = $("main");

async function showSheet(id) {
  const keeper = new Keeper(id, fragment("round"), fragment("token") && await betterToken(id, fragment("token")));
  const isFollowed = keeper.following !== null;
  const [own] = await Promise.all([isFollowed || api.ownSheets().catch(() => ({ sheets: [] })), keeper.load()]);
  const screen = isFollowed
    ? followScreen(keeper)
    : () => sheetScreen(keeper, othersOfEvening(keeper.state, own.sheets));
  keeper.draw = () => refill(main, screen());
  keeper.draw();
  if (fragment("token")) {
    keepSheetToken(id, keeper.token);
    history.replaceState(null, "", keeper.address(keeper.following ?? undefined));
  }
  // A club table's sheet goes if its draw is taken back.
  keeper.keepUp(
    main,
    (error) => error.status === 404 && tableAddress(keeper) ? location.replace(tableAddress(keeper)) : giveUp(error),
  );
  keepAwake();
}

function giveUp(error) {
  if (error.status === undefined) throw error;
  $("dialog")?.close();
  fill(main, deadEnd(error.message));
}

addMasthead();
addEventListener("hashchange", () => location.reload());
main.classList.toggle("narrow", !fragment("sheet"));
await (fragment("sheet")
  ? showSheet(encodeURIComponent(fragment("sheet")))
  : startScreen().then((it) => fill(main, it))).catch(giveUp);
