// How a sheet from elsewhere was read. Its writer settles the reading, the game and the target before it is stored.
import { button, field, segments, select } from "../ui/controls.js";
import { openDialog } from "../ui/dialogs.js";
import { $, fill, h } from "../ui/dom.js";
import { gameNamed, Targets } from "../ui/games.js";
import { pause } from "../ui/kept.js";
import { t, tn } from "../ui/language.js";
import { complaint } from "../ui/rules-form.js";
import { sidesOf } from "../ui/sides.js";
import { listed, number } from "../ui/words.js";
import * as api from "./api.js";
import { prose } from "./controls.js";
import { goToSheet } from "./opening.js";
import { fetchReadings } from "./readings.js";
import { bigScores } from "./sheet.js";

const TYPING_PAUSE = 300; // milliseconds
const READINGS = {
  left: [t("Pips left"), t("Each number is the pips left in a hand.")],
  scored: [t("Points won"), t("Each number is the points won in that round.")],
  totals: [t("Running totals"), t("Each number is the score so far.")],
  null: [t("A log"), t("This is a log, in which each line says what happened.")],
};

/** A target that was typed here, and not on a line of the sheet, is refused in the words of the rules form. */
const worded = (error) =>
  error.arguments.rule === "target" && !error.arguments.line ? complaint(error, t("Target")) : error.message;

function wayLabel({ cells, reading }) {
  const total = ({ name, seat }) => h("span", h("bdi", name), " ", h("b", number(reading.scores[seat])), " ");
  const totals = reading ? sidesOf(reading).map(total) : t("Cannot be scored");
  return [h("b", READINGS[cells][0]), " ", h("span.totals", totals)];
}

function scored(reading) {
  const { title, names, teams, rounds, cells, standing, findings } = reading;
  const played = tn("{count} round", "{count} rounds", rounds);
  return [
    h("p.muted", READINGS[cells][1]),
    title !== "" && h("h3", title),
    h("div.felt.stack.scoreboard", bigScores(reading), h("p", `${played}. ${standing}`)),
    teams && names[0] !== names[2] && h("p", t("The order of play is {names}.", { names: listed(names) })),
    findings.length > 0 && h("div.note", findings.map((text) => h("p", prose(text)))),
  ];
}

/** `found` is what `fetchReadings` gave for the sheet as it was written. */
export function showPreview(info, body, found, { onclose, onkept }) {
  const targets = new Targets(info);
  let picked; // the cells that the writer chose
  let asking; // the request for terms that have changed, until it is answered
  let ownPreset; // the game that the sheet has when none is chosen
  let isKeeping = false;

  const chosen = () => found.ways.find(({ cells }) => cells === picked) ?? found.own;
  const played = () => gameNamed(info, game.value || ownPreset) ?? gameNamed(info, "standard");

  /** What the readings agree on, until one of them is chosen. */
  function settled(key) {
    const values = (chosen() ? [chosen()] : found.ways).map(({ reading }) => reading?.[key]);
    return new Set(values).size === 1 ? values[0] : undefined;
  }

  function drawTerms() {
    if (!game.value && settled("preset") !== undefined) ownPreset = settled("preset");
    const label = ownPreset === null ? t("House rules") : gameNamed(info, ownPreset)?.label;
    fill(asRead, label ? t("{game} (as read)", { game: label }) : t("As the sheet says"));
    const own = targets.chosenFor(played());
    if (!own) target.placeholder = settled("target") ?? "";
    if (document.activeElement !== target) target.value = own ?? settled("target") ?? "";
  }

  function drawButton() {
    keep.disabled = Boolean(asking) || !chosen()?.reading;
    terms.disabled = isKeeping;
    [choices.inert, result.ariaBusy] = [isKeeping, Boolean(asking)];
  }

  function drawChosen() {
    const reading = chosen()?.reading;
    const [own, its] = [found.refusal, chosen()?.refusal].map((it) => it && worded(it));
    // The sheet's own refusal stays, so that the choices under it do not move when one is made.
    fill(refused, own && prose(own));
    refused.classList.toggle("answered", Boolean(reading));
    fill(result, reading && scored(reading), its && its !== own && h("p.error", prose(its)));
    drawTerms();
    drawButton();
  }

  function draw() {
    const { ways, own } = found;
    const hadFocus = choices.contains(document.activeElement);
    const options = Object.keys(READINGS).flatMap((cells) => ways.filter((way) => `${way.cells}` === cells))
      .map((way) => [way, wayLabel(way)]);
    const pick = (way) => (picked = way.cells, drawChosen());
    choices.hidden = ways.length <= (own ? 1 : 0);
    fill(
      choices,
      !own && !found.refusal &&
        h("p.note", t("This sheet can be read in more than one way. Choose the one that was meant.")),
      segments(t("The numbers are"), options, chosen(), pick),
    );
    if (hadFocus) $(":checked", choices)?.focus();
    drawChosen();
  }

  /** Nothing can be kept until the latest terms are answered, so what is kept is what is on show. */
  async function ask(delay = 0) {
    asking?.abort();
    const { signal } = asking = new AbortController();
    retry.hidden = true;
    fill(problem);
    drawButton();
    await pause(delay);
    try {
      const asked = { preset: game.value, target: targets.chosenFor(played()) };
      const reply = await fetchReadings(body, asked, picked, signal);
      if (signal.aborted) return;
      [found, asking] = [reply, null];
      if (chosen()?.cells !== picked) picked = undefined;
      draw();
    } catch (error) {
      if (error.status === undefined) throw error;
      if (signal.aborted) return;
      fill(problem, prose(error.message));
      retry.hidden = false;
    }
  }

  async function store() {
    if (isKeeping) return;
    isKeeping = true;
    fill(problem);
    drawButton();
    try {
      goToSheet(await api.uploadSheet(body, chosen().query));
      onkept();
    } catch (error) {
      isKeeping = false;
      fill(problem, prose(error.message));
      drawButton();
    }
  }

  function ontype() {
    target.value = target.value.replace(/\D/g, "");
    targets.set(played(), target.value || undefined);
    ask(TYPING_PAUSE);
  }

  const game = select({ onchange: () => ask() }, [["", ""], ...info.games.map(({ name, label }) => [name, label])]);
  const [asRead] = game.options;
  const target = h("input", {
    inputmode: "numeric",
    maxlength: 6,
    autocomplete: "off",
    oninput: ontype,
    onfocus: () => target.select(),
    onblur: drawTerms,
  });
  const terms = h("fieldset.game-and-target", field(t("Game"), game), field(t("Play to"), target));
  const [choices, result] = [h("div.stack.readings"), h("div.stack.result", { role: "status" })];
  const [refused, problem] = [h("p.error", { role: "alert" }), h("p.error", { role: "alert" })];
  const retry = button(t("Ask again"), () => void ask(), "", { hidden: true });
  const keep = button(t("Keep this sheet"), store, ".primary");
  draw();
  const dialog = openDialog(
    t("Check the sheet"),
    terms,
    refused,
    choices,
    result,
    h("div.stack.saving", problem, retry, keep),
  );
  dialog.addEventListener("close", () => (asking?.abort(), onclose()));
}
