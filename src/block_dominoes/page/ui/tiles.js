// Drawing a tile. A half is 20 units square.
import { h, svg } from "./dom.js";

// Each number's pips, as cells 0 to 8 of a three-by-three grid on an upright tile.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568", "0234568", "01235678", "012345678"];

/** One half's pips. In the big sets each number has a colour, and 8 and 9 a shape of their own too. */
function pips(count, half, upright) {
  const dot = (cell) => {
    const across = (cell % 3 - 1) * 5.2;
    const along = (Math.floor(cell / 3) - 1) * 5.2 + (half ? 9.8 : -9.8);
    return upright ? `M${across} ${along}h0` : `M${along} ${-across}h0`;
  };
  const d = [...PIPS[count]].map(dot).join("");
  return [svg(`path.dots.of-${count}`, { d }), +count === 8 && svg("path.dots.holes", { d })];
}

/** The rounded outline of a tile centred on the origin, grown by `margin`. */
export function outline(upright, margin) {
  const [x, y] = (upright ? [10, 20] : [20, 10]).map((size) => -size - margin);
  return { x, y, width: -2 * x, height: -2 * y, rx: 3.3 + margin };
}

/** A tile centred on the origin, as an SVG group. Without `halves` it lies face down. */
export function tileShape(halves, upright) {
  const box = outline(upright, -0.3);
  return svg(
    "g",
    svg("rect", { ...outline(upright, 0.2), fill: "#0003", transform: "translate(.3 1.9)" }),
    svg("rect", { ...box, fill: "#b9ab8a", transform: "translate(0 1.2)" }),
    svg("rect.face", { ...box, stroke: "#a99c7e", "stroke-width": 0.4 }),
    svg("rect", { ...outline(upright, -1), fill: "none", stroke: "#fffa", "stroke-width": 0.7 }),
    halves
      ? [
        svg("path", { d: upright ? "M-7 0H7" : "M0-7V7", stroke: "#8d8269", "stroke-width": 0.7 }),
        halves.map((count, half) => pips(count, half, upright)),
      ]
      : svg("rect", { ...outline(upright, -3.5), rx: 1.5, fill: "#a8956433" }),
    svg("circle", { r: halves ? 1.1 : 2, fill: "#b8913f" }),
  );
}

/** The picture of a tile such as "6-4", or of a face-down one for `null`. CSS sizes it with `--half`. */
export function tile(text, { upright = false } = {}) {
  const viewBox = upright ? "-10 -20 20 41" : "-20 -10 40 21";
  const name = text ? { role: "img", "aria-label": text } : { "aria-hidden": "true" };
  return svg(upright ? "svg.tile.upright" : "svg.tile", { viewBox, ...name }, tileShape(text?.split("-"), upright));
}

export const tileRow = (texts, options) => h("span.tiles", texts.map((text) => tile(text, options)));

export const upTo = (last) => [...Array(last + 1).keys()];
/** Every tile of the set as `draw(text)` shows it, with a row for each high half. */
export const setRows = (top, draw) =>
  upTo(top).map((high) => h("div", upTo(high).map((low) => draw(`${high}-${low}`))));
