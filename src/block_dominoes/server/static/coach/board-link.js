// Links to the analysis board. A position holds no names, so this browser hands them over by itself.
import { h } from "../shared/dom.js";
import { recall, remember } from "../shared/storage.js";

export function boardLink(position, names, label = "Analyse", look = ".grow") {
  const onclick = () => remember("analysed", { position, names });
  return h(`a.button${look}`, { href: `/analyse#${position}`, onclick }, label);
}

export function namesFor(position) {
  const last = recall("analysed", {});
  return last.position === position ? last.names : undefined;
}
