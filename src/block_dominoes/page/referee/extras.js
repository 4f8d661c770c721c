// What a round in short holds besides its counts: bonuses, penalties, and who opened or blocked it.
import { h, refill } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { t } from "../ui/language.js";
import { peopleOf, sidesOf } from "../ui/sides.js";
import { signed } from "../ui/words.js";
import { pressed, steadyButton } from "./controls.js";

/** `offer(ending)` shows the bonuses that it allows, and `entries()` gives what has been chosen. */
export function roundExtras(state, round) {
  const ofKinds = (...kinds) => round.entries.filter(({ kind }) => kinds.includes(kind));
  let chosen = [...round.bonuses, ...ofKinds("penalty", "opened", "blocked")];
  let ending;
  const [{ names, rules }, sides] = [state, sidesOf(state)];
  const [bonuses, fines] = [h("div.stack.claims"), h("div.row.wrap")];
  const add = (entry) => (chosen.push(entry), draw());
  const drop = (entries) => (chosen = chosen.filter((it) => !entries.includes(it)), draw());
  const counted = () => ({ name: chosen.length }); // the state that a button is for
  const sideOf = (seat) => sides.find(({ seats }) => seats.includes(seat));
  const isClaimOf = (claim) => ({ kind, value, seat }) =>
    kind === "bonus" && value === claim.kind && claim.seats.some((it) => sideOf(it) === sideOf(seat));
  const isOffered = (entry) => ending.claims.some((claim) => isClaimOf(claim)(entry));

  /** One tap claims a bonus for a side, and another lets it go. */
  function claimRow(claim) {
    const title = `${claim.label} ${signed(claim.points)}`;
    const claimants = sides.filter((side) => claim.seats.some((seat) => side.seats.includes(seat)));
    const made = chosen.filter(isClaimOf(claim));
    const control = (side) => {
      const own = made.filter(({ seat }) => side.seats.includes(seat));
      const entry = { kind: "bonus", seat: claim.seats.find((seat) => side.seats.includes(seat)), value: claim.kind };
      const toggle = () => own.length ? drop(own) : (claim.may_repeat || drop(made), add(entry));
      const [key, name] = [`${claim.kind} ${side.seat}`, `${title}: ${side.name}`];
      const text = claimants.length > 1 ? side.name : ending.out === null || !isForGoingOut(claim) ? name : title;
      return [
        steadyButton(key, [text, own.length > 1 && ` ×${own.length}`], toggle, ".grow", {
          "aria-label": name,
          ...pressed(own.length > 0),
        }),
        claim.may_repeat && own.length > 0 &&
        steadyButton(`${key} again`, "+1", () => add({ ...entry }), "", {
          ...counted(),
          "aria-label": t("Once more: {bonus}", { bonus: name }),
        }),
      ];
    };
    return h("div.row.wrap", claimants.length > 1 && h("b", title), claimants.map(control));
  }
  const isForGoingOut = (claim) => !round.endings.at(-1).claims.some(({ kind }) => kind === claim.kind);

  function chip(entry) {
    const { kind, seat, value, points } = entry;
    const [name, worth] = [names[seat], points ?? value];
    const text = {
      penalty: `${name} −${value ?? rules.penalty}`,
      opened: t("Opened: {name}", { name }),
      blocked: t("Last tile: {name}", { name }),
      bonus: t("Bonus for {name}", { name }) + (Number.isInteger(worth) ? ` ${signed(worth)}` : ""),
    }[kind];
    return steadyButton(
      "chip",
      [text, icon("close")],
      () => drop([entry]),
      kind === "penalty" ? ".danger" : "",
      counted(),
    );
  }

  function draw() {
    const others = chosen.filter((entry) => entry.kind !== "penalty" && !isOffered(entry));
    refill(bonuses, ending.claims.map(claimRow), others.length > 0 && h("div.row.wrap", others.map(chip)));
    bonuses.hidden = !bonuses.firstChild;
    const fine = (name, seat) =>
      steadyButton(`fine ${seat}`, t("Charge {name}", { name }), () => add({ kind: "penalty", seat }), "", counted());
    const free = h("p.muted", t("This table agreed that the player must play, at no cost. Rules can change that."));
    const charged = chosen.filter(({ kind }) => kind === "penalty");
    refill(fines, charged.map(chip), rules.false_pass === "deduct" ? peopleOf(names).map(fine) : free);
  }

  function offer(next) {
    const before = ending ? chosen.filter(isOffered) : [];
    ending = next;
    // A capicúa goes with whoever went out, and nobody blocked a round in which somebody did.
    const isStale = (entry) =>
      before.includes(entry) ? !isOffered(entry) : entry.kind === "blocked" && ending.out !== null;
    drop(chosen.filter(isStale));
  }

  const open = ofKinds("penalty").length > 0;
  const element = [bonuses, h("details", { open }, h("summary", t("A false pass was caught")), fines)];
  return { element, offer, entries: () => chosen };
}
