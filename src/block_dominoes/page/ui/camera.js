// Keeps a picture in view, and lets the user look closer by wheel, pinch and drag.

const clamp = (value, least, most) => Math.min(Math.max(value, least), most);

export class Camera {
  #bounds = { x: 0, y: 0, w: 1, h: 1 };
  #view = { x: 0, y: 0, scale: 1 };
  #pointers = new Map();
  #travel = 0;
  #isFree = false;

  /** `scene` moves inside `surface`. `onfree` hears whether the user has left the fitted view. */
  constructor(surface, scene, onfree) {
    Object.assign(this, { surface, scene, onfree });
    new ResizeObserver(() => this.fit(false)).observe(surface);
  }

  listen() {
    const { surface } = this;
    surface.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY * (event.ctrlKey ? 0.01 : 0.002)), this.#local(event));
    }, { passive: false });
    surface.onpointerdown = (event) => {
      if (event.isPrimary) this.#pointers.clear();
      this.#travel = 0;
      this.#pointers.set(event.pointerId, this.#local(event));
    };
    surface.onpointermove = (event) => this.#drag(event);
    surface.onpointerup = surface.onpointerleave = (event) => this.#pointers.delete(event.pointerId);
  }

  /** Whether the last press was a drag, and so not a tap. */
  get dragged() {
    return this.#travel > 8;
  }

  /** The point of the scene that is at this point of the screen. */
  toScene(clientX, clientY) {
    const { x, y } = this.#local({ clientX, clientY });
    return { x: (x - this.#view.x) / this.#view.scale, y: (y - this.#view.y) / this.#view.scale };
  }

  /** Follow new bounds. A closer look lasts until the picture grows. */
  follow(bounds, glide) {
    if (JSON.stringify(bounds) === JSON.stringify(this.#bounds)) return;
    this.#bounds = bounds;
    this.fit(glide);
  }

  fit(glide = true) {
    this.#isFree = false;
    this.#show(this.#fitted(), glide);
  }

  zoom(factor, at = { x: this.surface.clientWidth / 2, y: this.surface.clientHeight / 2 }, pan = { x: 0, y: 0 }) {
    const { x, y, scale: old } = this.#view;
    const least = this.#fitted().scale;
    const scale = clamp(old * factor, least, least * 5);
    const { x: left, y: top, w, h } = this.#bounds;
    const [midX, midY] = [this.surface.clientWidth / 2, this.surface.clientHeight / 2];
    if (factor < 1 && scale === least) return this.fit(false);
    this.#isFree = true;
    this.#show({
      x: clamp(at.x + pan.x - (at.x - x) * scale / old, midX - (left + w) * scale, midX - left * scale),
      y: clamp(at.y + pan.y - (at.y - y) * scale / old, midY - (top + h) * scale, midY - top * scale),
      scale,
    }, false);
  }

  #fitted() {
    const { clientWidth: width, clientHeight: height } = this.surface;
    const { x, y, w, h } = this.#bounds;
    const closest = clamp(Math.min(width, height) / 145, 1.6, 2.9);
    const scale = Math.min(width / (w + 6), height / (h + 6), closest) || 1;
    return { x: width / 2 - (x + w / 2) * scale, y: height / 2 - (y + h / 2) * scale, scale };
  }

  #drag(event) {
    const from = this.#pointers.get(event.pointerId);
    if (!from || !event.buttons) return;
    const to = this.#local(event);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y) || 1;
    this.#pointers.set(event.pointerId, to);
    this.#travel += gap(from, to);
    if (other) this.zoom(gap(to, other) / gap(from, other), other);
    else if (this.dragged) this.zoom(1, from, { x: to.x - from.x, y: to.y - from.y });
  }

  #local({ clientX, clientY }) {
    const { left, top } = this.surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  }

  #show(view, glide) {
    this.#view = view;
    this.surface.classList.toggle("glides", glide);
    this.scene.style.transform = `translate(${view.x}px, ${view.y}px) scale(${view.scale})`;
    this.scene.style.setProperty("--scale", view.scale);
    this.onfree(this.#isFree);
  }
}
