// A few quiet notes, made on the spot, and the button that silences them.

import { $, set } from "../dom.js";
import { recall, remember } from "../memory.js";

const TUNES = {
  move: [440],
  arrival: [523, 784],
  win: [523, 659, 784, 1047],
  loss: [392, 311],
  draw: [494, 494],
};
const NOTE_SECONDS = 0.11;
const VOLUME = 0.07;

/** @type {AudioContext} */
let audio;

/** @param {keyof typeof TUNES} tune */
export function play(tune) {
  // Before a first press a browser would hold the notes back, and then play them all at once.
  if (recall("muted") || navigator.userActivation?.hasBeenActive === false) return;
  audio ??= new AudioContext();
  audio.resume();
  TUNES[tune].forEach((frequency, index) => {
    const at = audio.currentTime + index * NOTE_SECONDS;
    const note = new OscillatorNode(audio, { frequency });
    const level = new GainNode(audio);
    level.gain.setValueAtTime(VOLUME, at).exponentialRampToValueAtTime(0.001, at + 0.2);
    note.connect(level).connect(audio.destination);
    note.start(at);
    note.stop(at + 0.2);
  });
}

function drawMute() {
  set($("#mute"), { "aria-pressed": String(Boolean(recall("muted"))) });
  set($("#mute use"), { href: recall("muted") ? "#quiet" : "#loud" });
}

$("#mute").onclick = () => {
  remember("muted", !recall("muted"));
  drawMute();
};
drawMute();
