// Quiet sounds, made on the spot.
import { settings } from "./settings.js";

// Each note: pitch in hertz, start and length in seconds.
const SOUNDS = {
  tile: [[1900, 0.2, 0.025], [640, 0.2, 0.06]],
  pass: [[170, 0, 0.09], [150, 0.15, 0.09]],
  turn: [[660, 0, 0.3], [880, 0.12, 0.4]],
  bonus: [[784, 0.3, 0.2], [988, 0.4, 0.2], [1175, 0.5, 0.4]],
  result: [[392, 0, 0.4], [494, 0.1, 0.4], [587, 0.2, 0.6]],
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
