// Quiet sounds, made on the spot, and the vibrations that go with some.
import { isCalm } from "./dom.js";
import { settings } from "./settings.js";

// Each note: pitch in hertz, start and length in seconds.
const SOUNDS = {
  tile: [[1900, 0.2, 0.025], [640, 0.2, 0.06]],
  slam: [[1500, 0.45, 0.04], [220, 0.45, 0.2], [110, 0.45, 0.4], [73, 0.46, 0.5]],
  pass: [[170, 0, 0.09], [150, 0.15, 0.09]],
  turn: [[660, 0, 0.3], [880, 0.12, 0.4]],
  bonus: [[784, 0.3, 0.2], [988, 0.4, 0.2], [1175, 0.5, 0.4]],
  block: [[520, 0, 0.07], [520, 0.25, 0.07], [520, 0.5, 0.07], [260, 0.75, 0.2]],
  win: [[392, 0, 0.4], [494, 0.1, 0.4], [587, 0.2, 0.4], [784, 0.3, 0.6]],
  lose: [[392, 0, 0.3], [330, 0.2, 0.3], [262, 0.4, 0.6]],
};
// Milliseconds on and off, in turn.
const VIBRATIONS = {
  slam: [0, 450, 90],
  pass: [30, 120, 30],
  block: [20, 230, 20, 230, 20, 230, 80],
  win: [40, 60, 40, 60, 160],
  lose: [250],
};
let audio;

// Safari starts audio, and wakes it after an interruption, only within a gesture.
function wake() {
  if (!settings.sound || !globalThis.AudioContext || navigator.userActivation?.isActive === false) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}
for (const gesture of ["pointerup", "touchend", "click", "keydown"]) addEventListener(gesture, wake, true);

export function sound(name) {
  if (!settings.sound || !audio) return;
  if (name in VIBRATIONS && !isCalm() && !document.hidden) navigator.vibrate?.(VIBRATIONS[name]);
  for (const [frequency, delay, length] of SOUNDS[name]) {
    const start = audio.currentTime + delay;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.1, start).exponentialRampToValueAtTime(0.001, start + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + length);
  }
}
