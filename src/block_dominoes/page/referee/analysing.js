// The way from a followed round to the analysis board, which needs only one player's tiles.
import { boardLink } from "../ui/coach/board-link.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { h } from "../ui/dom.js";
import { t } from "../ui/language.js";
import * as api from "./api.js";

async function choosePlayer(keeper) {
  const { names, round } = keeper.state;
  const { positions } = await api.positions(keeper, round.index);
  openDialog(
    t("Whose hand?"),
    h("p", t("The coach goes by what that player knew. You will be asked for any of their tiles that were not shown.")),
    positions.map((position, seat) => boardLink(position, names, names[seat])),
  );
}

export const analyseButton = (keeper) =>
  keeper.state.round.layout.tiles.length > 0 && button(t("Analyse one hand"), () => choosePlayer(keeper));
