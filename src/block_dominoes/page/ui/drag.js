/** Let a copy of a button's picture follow the pointer. A press that hardly moves stays a click. */
export function draggable(button, { canStart, onstart, onmove, ondrop }) {
  let press = null;
  let copy = null;
  let wasDragged = false;

  function release(event) {
    press = null;
    if (!copy) return;
    const from = copy.getBoundingClientRect();
    copy.remove();
    copy = null;
    button.classList.remove("lifted");
    ondrop(event, from);
  }

  button.onpointerdown = (event) => {
    wasDragged = false;
    if (event.button !== 0 || !canStart()) return;
    press = event;
    button.setPointerCapture(event.pointerId);
  };
  button.onpointermove = (event) => {
    if (!press || (!copy && Math.hypot(event.x - press.x, event.y - press.y) < 12)) return;
    if (!copy) {
      copy = document.body.appendChild(button.firstChild.cloneNode(true));
      copy.classList.add("dragged");
      button.classList.add("lifted");
      wasDragged = true;
      onstart();
    }
    Object.assign(copy.style, { left: `${event.x}px`, top: `${event.y}px` });
    onmove(event);
  };
  button.onpointerup = release;
  button.onpointercancel = () => release(null);
  button.addEventListener("click", (event) => wasDragged && event.detail && event.stopImmediatePropagation(), true);
}
