// Soft chimes, made on the spot so that there is nothing to download.

/** @import { Step } from "../types.js" */

/** Semitones above the A of 440 Hz, all from one pentatonic scale: nine tablets never clash. */
const TUNES = {
  pick: [10],
  die: [-2, 3, 0, 5],
  hop: [3, 5, 7],
  card: [7, 12],
  join: [3, 7, 10],
  tower: [3, 7, 10, 15, 19],
  go: [10, 15],
  message: [15, 12],
  win: [3, 7, 10, 15, 10, 15, 19, 22, 27],
};
/** @typedef {keyof typeof TUNES} Tune */

const BEAT_S = 0.11;
const RING_S = 0.45;
const VOLUME = 0.07;

/** @type {AudioContext | undefined} */
let audio;

export function wakeAudio() {
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume();
  return audio;
}

/** @param {Tune} tune */
export function chime(tune) {
  const context = wakeAudio();
  // Until the first tap the browser holds every sound back, and would then play them all at once.
  if (context.state !== "running") return;
  TUNES[tune].forEach((semitones, n) => {
    const start = context.currentTime + n * BEAT_S;
    const tone = context.createOscillator();
    const fade = context.createGain();
    tone.frequency.value = 440 * 2 ** (semitones / 12);
    fade.gain.setValueAtTime(VOLUME, start);
    fade.gain.exponentialRampToValueAtTime(0.001, start + RING_S);
    tone.connect(fade).connect(context.destination);
    tone.start(start);
    tone.stop(start + RING_S);
  });
}

/**
 * @param {Step} step
 * @returns {Tune}
 */
export function tuneOf({ action, built, joined, captured, jailed, agreed }) {
  if (built?.length || jailed?.length) return "tower";
  if (joined?.length || captured?.length || agreed !== undefined) return "join";
  if (action.do === "roll") return "die";
  return action.do === "move" ? "hop" : "card";
}
