import { h } from "./dom.js";

/** The rules in plain words, as the server gives them: a heading and a text for each topic. */
export const rulesCard = (card) => h("dl.terms", card.map(([heading, text]) => [h("dt", heading), h("dd", text)]));
