import { h } from "../dom.js";
import { t } from "../language.js";

/** A move as people say it. In English that is its notation, which is what goes to the server in any language. */
export function moveText(move) {
  const [tile, end] = move.split(" on ");
  return move === "pass" ? t("pass") : end ? t("{tile} on {end}", { tile, end }) : tile;
}

/** A text in which no line ends within a tile's name. */
export const unbroken = (text) => text.split(/(\d-\d)/).map((part, at) => at % 2 ? h("span.unbroken", part) : part);
