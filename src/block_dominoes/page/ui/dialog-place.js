// Where a dialog opens: as near the middle as leaves none of its controls under the finger that opened it.
import { keepClear, lastTap } from "./finger.js";

const EDGE = 8; // pixels, as are the rest
const STEP = 6;
const GAP = 30;
const MOST_SPILL = 60;

/**
 * The ways to place it, best first: moved up or down, then with a wider gap above one of its parts for the finger, and
 * then with its end scrolled out of sight.
 */
function waysFor(dialog) {
  const room = innerHeight - 2 * EDGE - dialog.offsetHeight;
  const between = (least, most) =>
    Array.from({ length: Math.max(0, 1 + Math.floor((most - least) / STEP)) }, (_, at) => least + at * STEP);
  const centred = (free) =>
    [Math.max(0, free / 2), ...between(0, free)].sort((a, b) => Math.abs(a - free / 2) - Math.abs(b - free / 2));
  const parts = [...dialog.firstChild.children].slice(1);
  const parted = (tops, spill) => tops.flatMap((top) => parts.map((part) => ({ top, part, spill })));
  const low = between(Math.max(0, room - GAP), room + MOST_SPILL - GAP);
  return [
    ...centred(room).map((top) => ({ top })),
    ...parted(centred(room - GAP)),
    ...low.flatMap((top) => [{ top, spill: MOST_SPILL }, ...parted([top], MOST_SPILL)]),
  ];
}

export function placeClearOfFinger(dialog) {
  if (!lastTap() || !dialog.open) return;
  const set = (name, pixels) => dialog.style.setProperty(name, `${pixels}px`);
  const measure = () => set("--height", dialog.firstChild.offsetHeight + 2);
  let parted;
  const ways = waysFor(dialog);
  dialog.classList.add("placed");
  // It is measured where it will come to rest.
  const rising = dialog.getAnimations();
  for (const animation of rising) animation.finish();
  keepClear(dialog, ways, ({ top, part, spill = 0 }) => {
    parted?.style.removeProperty("margin-top");
    (parted = part)?.style.setProperty("margin-top", `${GAP}px`);
    set("--top", EDGE + top);
    set("--spill", spill);
    measure();
  });
  for (const animation of rising) animation.play();
  new ResizeObserver(() => requestAnimationFrame(measure)).observe(dialog.firstChild);
}
