// Quiet sounds, made on the spot.
import { settings } from "../shared/settings.js";

// Each note: pitch in hertz, start and length in seconds.
const SOUNDS = {
  tile: [[1900, 0.2, 0.025], [640, 0.2, 0.06]],
  pass: [[170, 0, 0.09], [150, 0.15, 0.09]],
  turn: [[660, 0, 0.3], [880, 0.12, 0.4]],
  result: [[392, 0, 0.4], [494, 0.1, 0.4], [587, 0.2, 0.6]],
};
let audio;

export function sound(name) {
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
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
