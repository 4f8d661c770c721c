// The tiles on the table and their open ends, drawn where the server says that they lie.
import { Camera } from "./camera.js";
import { $, animate, fill, h, svg } from "./dom.js";
import { icon } from "./icons.js";
import { t } from "./language.js";
import { outline, tileShape } from "./tiles.js";

const UNIT = 10;
const LABEL_SHOWN = 4000;
const centre = ({ x, y, w, h }) => ({ x: (x + w / 2) * UNIT, y: (y + h / 2) * UNIT });
const moveTo = ({ x, y }) => `translate(${x}px, ${y}px)`;
const ring = (laid) => svg("rect.ring", outline(laid.h > laid.w, 1.2));

function endName({ number, facing }) {
  if (facing === "left") return t("{number}, facing left", { number });
  if (facing === "right") return t("{number}, facing right", { number });
  return facing === "up" ? t("{number}, facing up", { number }) : t("{number}, facing down", { number });
}

function placed(node, box) {
  node.style.transform = moveTo(centre(box));
  return node;
}

function boundsOf(boxes) {
  if (!boxes.length) return { x: -UNIT, y: -UNIT, w: 2 * UNIT, h: 2 * UNIT };
  const least = (axis) => UNIT * Math.min(...boxes.map((box) => box[axis]));
  const most = (axis, size) => UNIT * Math.max(...boxes.map((box) => box[axis] + box[size]));
  return { x: least("x"), y: least("y"), w: most("x", "w") - least("x"), h: most("y", "h") - least("y") };
}

/** The ends that these laid tiles leave open. */
export const openEnds = (tiles) =>
  tiles.flatMap((laid) => laid.opens).filter((end) => !tiles.some((laid) => laid.end === end.id));

export class Board {
  #tiles = svg("g", { "aria-hidden": "true" });
  #ghost = svg("g.ghost", { "aria-hidden": "true" });
  #ends = svg("g");
  #scene = svg("g.scene", this.#tiles, this.#ghost, this.#ends);
  #nodes = new Map();
  #open = [];
  #laid = [];
  #boxes = [];
  #offer = { ids: [] };

  /** A `still` board is a plain picture, which the page scrolls past. `about(turn)` is what a tap on its tile says. */
  constructor({ still = false, about } = {}) {
    const surface = svg("svg", { role: "group", "aria-label": t("The table") }, this.#scene);
    const refit = h("button", { hidden: true, onclick: () => this.camera.fit() }, icon("fit"), t("Show all"));
    this.element = h(still ? "div.board.still" : "div.board", surface, refit);
    this.camera = new Camera(surface, this.#scene, (isFree) => refit.hidden = !isFree);
    if (!still) this.camera.listen();
    surface.onclick = (event) => {
      const id = this.endNear(event);
      if (this.camera.dragged) return;
      if (id !== null) this.#offer.onpick(id);
      else if (about) this.#label(event, about);
    };
    surface.onmousemove = (event) => this.#offer.onpoint?.(this.endNear(event));
  }

  /** Draw a layout as it was after `turn`. A new last tile travels in from the screen rectangle `from`. */
  show(layout, { turn = Infinity, from = null, isSlammed = false } = {}) {
    $(".label", this.element)?.remove();
    const tiles = this.#laid = layout.tiles.filter((laid) => laid.turn <= turn);
    const old = this.#nodes;
    this.#nodes = new Map();
    this.#tiles.querySelector(".ring")?.remove();
    for (const laid of tiles) {
      const key = laid.tile ?? laid.turn;
      const node = old.get(key) ?? svg("g.laid", { "data-tile": laid.tile });
      const lie = `${laid.halves} ${laid.w}`;
      if (node.dataset.lie !== lie) fill(node, tileShape(laid.halves, laid.h > laid.w)).dataset.lie = lie;
      this.#nodes.set(key, placed(node, laid));
      if (!old.delete(key)) this.#tiles.append(node);
      if (laid !== tiles.at(-1)) continue;
      node.append(ring(laid));
      if (from) this.#travel(node, laid, from, isSlammed);
    }
    for (const node of old.values()) node.remove();
    const hadTiles = this.#boxes.length > 0;
    this.#open = openEnds(tiles);
    this.#boxes = [...tiles, ...this.#open];
    this.camera.follow(boundsOf(this.#boxes), hadTiles);
    this.offer([]);
    fill(this.#ends, this.#open.map((end) => this.#marker(end)));
    // The newest ends wait for their tile to land.
    const newest = from ? [...this.#ends.children].slice(-tiles.at(-1).opens.length) : [];
    for (const marker of newest) {
      animate(marker, { transform: [0, 0, 0, 0, 1].map((size) => `${marker.style.transform} scale(${size})`) }, 800);
    }
  }

  /** Make these ends buttons. `onpick(id)` hears a choice; `onpoint(id or null)` hears hover and focus. */
  offer(ids, onpick, onpoint) {
    const isChange = ids.length || this.#offer.ids.length;
    this.#offer = { ids, onpick, onpoint };
    fill(this.#ghost);
    if (isChange) fill(this.#ends, this.#open.map((end) => this.#marker(end)));
  }

  /** Outline a tile where it would lie (a spot's `tile`), or nothing. With `reveal` the camera takes it in. */
  ghost(laid, { reveal = false } = {}) {
    fill(this.#ghost, laid && placed(svg("g", tileShape(laid.halves, laid.h > laid.w), ring(laid)), laid));
    for (const marker of this.#ends.children) marker.classList.toggle("covered", +marker.dataset.end === laid?.end);
    if (reveal) this.camera.follow(boundsOf(laid ? [...this.#boxes, laid] : this.#boxes), true);
  }

  /** The offered end nearest to a pointer, if one is within `reach` pixels or a tile's length. */
  endNear({ clientX, clientY }, reach = 48) {
    let [nearest, least] = [null, Infinity];
    for (const marker of this.#ends.querySelectorAll("[role=button]")) {
      const { x, y, width, height } = marker.getBoundingClientRect();
      const gap = Math.hypot(x + width / 2 - clientX, y + height / 2 - clientY);
      if (gap < Math.min(least, Math.max(reach, 2 * width))) [nearest, least] = [+marker.dataset.end, gap];
    }
    return nearest;
  }

  #marker(end) {
    const { ids, onpick, onpoint } = this.#offer;
    const label = { end: endName(end) };
    const button = {
      role: "button",
      tabindex: 0,
      "aria-label": t("Play on {end}", label),
      onfocus: () => onpoint?.(end.id),
      onkeydown: (event) => {
        if (event.key !== "Enter" && event.key !== " ") return;
        event.preventDefault();
        onpick(end.id);
      },
    };
    const role = ids.includes(end.id) ? button : { role: "img", "aria-label": t("Open end {end}", label) };
    const parts = [svg("circle", { r: 8 }), svg("text", end.number)];
    return placed(svg("g.end", { "data-end": end.id, ...role }, parts), end);
  }

  #label({ clientX, clientY }, about) {
    $(".label", this.element)?.remove();
    const point = this.camera.toScene(clientX, clientY);
    const holds = (laid, axis, size) => Math.abs(point[axis] - centre(laid)[axis]) <= UNIT * laid[size] / 2;
    const laid = this.#laid.find((laid) => holds(laid, "x", "w") && holds(laid, "y", "h"));
    if (!laid) return;
    const label = this.element.appendChild(h("p.label", { role: "status" }, about(laid.turn)));
    const [tile, room] = [this.#nodes.get(laid.tile), this.element].map((node) => node.getBoundingClientRect());
    const left = tile.x - room.x + (tile.width - label.offsetWidth) / 2;
    const above = tile.y - room.y - label.offsetHeight - 4;
    label.style.left = `${Math.max(4, Math.min(left, room.width - label.offsetWidth - 4))}px`;
    label.style.top = `${above > 0 ? above : tile.bottom - room.y + 4}px`;
    setTimeout(() => label.remove(), LABEL_SHOWN);
  }

  /** A tile that is slammed is raised high over its place first, and shakes the table as it lands. */
  #travel(node, laid, from, isSlammed) {
    const start = this.camera.toScene(from.x + from.width / 2, from.y + from.height / 2);
    const pose = (at, angle, size) => `${moveTo(at)} rotate(${angle}deg) scale(${size})`;
    const [first, last] = [pose(start, laid.h > laid.w ? 0 : 90, 0.8), pose(centre(laid), 0, 1)];
    if (!isSlammed) return animate(node, { transform: [first, last] }, 520);
    const raised = { transform: [first, pose(centre(laid), -14, 2.8), last], offset: [0, 0.8, 1] };
    animate(node, raised, 450, { easing: "linear" });
    animate(this.camera.surface, { translate: ["0 0", "0 7px", "0 -4px", "0 2px", "0 0"] }, 350, { delay: 450 });
  }
}
