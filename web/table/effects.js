// Sound and vibration. Sounds are synthesised, so none is downloaded.
import { settings } from "../shell/settings.js";

/** @import {Frame, Highlight} from "../engine/protocol.js" */
/** @typedef {[hertz: number, start: number, length: number]} Note */

/** @type {Record<string, Note[]>} */
const TUNES = {
  took: [
    [440, 0, 0.18],
    [587, 0.1, 0.3],
  ],
  refused: [[165, 0, 0.12]],
  ruff: [
    [294, 0, 0.08],
    [587, 0.06, 0.22],
  ],
  declares: [
    [494, 0, 0.12],
    [554, 0.09, 0.12],
    [622, 0.18, 0.3],
  ],
  belote: [
    [587, 0, 0.2],
    [740, 0.1, 0.4],
  ],
  rebelote: [
    [587, 0, 0.2],
    [740, 0.1, 0.2],
    [880, 0.2, 0.45],
  ],
  made: [
    [440, 0.15, 0.2],
    [587, 0.27, 0.6],
    [740, 0.27, 0.6],
  ],
  inside: [
    [880, 0.15, 0.15],
    [740, 0.25, 0.15],
    [587, 0.35, 0.15],
    [880, 0.5, 0.5],
  ],
  capot: [
    [440, 0.15, 0.15],
    [587, 0.28, 0.15],
    [740, 0.41, 0.15],
    [880, 0.54, 0.3],
    [740, 0.76, 0.15],
    [880, 0.89, 0.9],
    [1175, 0.89, 0.9],
  ],
  victory: [
    [587, 0, 0.25],
    [740, 0.15, 0.25],
    [880, 0.3, 0.25],
    [1175, 0.45, 0.8],
  ],
  // Bad news: a knock for a card, a sigh for a deal that the others make, a fall for going inside.
  knock: [[220, 0, 0.18]],
  fall: [
    [392, 0.15, 0.2],
    [349, 0.3, 0.2],
    [311, 0.45, 0.2],
    [247, 0.6, 0.6],
  ],
  sigh: [
    [330, 0.15, 0.3],
    [262, 0.35, 0.5],
  ],
};

// Longer than any tune, and than the pause between two bots' cards.
const SLEEPS_AFTER_MS = 3000;

/** @type {AudioContext | null} */
let audio = null;
/** @type {AudioBuffer | null} */
let noise = null;
/** Runs while the speaker is awake. */
let sleepTimer = 0;

/** @param {Frame} frame */
export function playEffects({ event, phase, highlight }) {
  if (event.type === "played") rustle(0, 0.07, 1800);
  if (highlight) playTune(tuneOf(highlight));
  if (event.type === "took") playTune("took");
  if (event.type === "swept") rustle(0, 0.25, 900);
  if (event.type === "dealt") for (let card = 0; card < 8; card++) rustle(card * 0.06, 0.04, 2600);
  if (phase === "person" || phase === "cover") vibrate(12);
}

/** @param {Highlight} highlight */
function tuneOf({ code, isGoodNews, headline }) {
  if (isGoodNews) return code;
  if (code === "inside") return "fall";
  return headline ? "sigh" : "knock";
}

/** @param {string} name */
export function playTune(name) {
  const context = speaker();
  if (!context) return;
  const tune = new GainNode(context);
  tune.connect(context.destination);
  // The tap that skips a moment ends its tune too.
  const fade = () => tune.gain.setTargetAtTime(0, context.currentTime, 0.03);
  addEventListener("pointerdown", fade, { capture: true, once: true });
  for (const [frequency, start, length] of TUNES[name]) {
    const tone = new OscillatorNode(context, { type: "triangle", frequency });
    sound(context, tone, tone, start, length, 0.09).connect(tune);
  }
}

/** @param {number} length milliseconds */
export function vibrate(length) {
  if (settings.vibration && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(length);
}

/** @param {number} start @param {number} length @param {number} frequency */
function rustle(start, length, frequency) {
  const context = speaker();
  if (!context) return;
  if (!noise) {
    noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
    noise.copyToChannel(
      Float32Array.from({ length: noise.length }, () => Math.random() * 2 - 1),
      0,
    );
  }
  const source = new AudioBufferSourceNode(context, { buffer: noise });
  const paper = source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency }));
  sound(context, source, paper, start, length, 0.22).connect(context.destination);
}

/** @param {AudioContext} context @param {AudioScheduledSourceNode} source @param {AudioNode} output
 * @param {number} start @param {number} length @param {number} volume */
function sound(context, source, output, start, length, volume) {
  const from = context.currentTime + start;
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain.setValueAtTime(0, from);
  envelope.gain.linearRampToValueAtTime(volume, from + length / 8);
  envelope.gain.exponentialRampToValueAtTime(0.001, from + length);
  source.start(from);
  source.stop(from + length);
  return output.connect(envelope);
}

/** Browsers allow sound only after a tap. */
function speaker() {
  if (!settings.sound || navigator.userActivation?.hasBeenActive === false) return null;
  audio ??= globalThis.AudioContext ? new AudioContext() : null;
  resumeSound();
  return audio;
}

/** Wakes the speaker for a while: even in silence it stirs the processor 300 times a second.
 * iOS also stops it as "interrupted" for a call or the lock screen, and may want a tap to go on. */
export function resumeSound() {
  if (!audio || !settings.sound) return;
  // Its state still reads "running" for a moment after it was told to sleep.
  if (!sleepTimer || audio.state !== "running") audio.resume().catch(() => null);
  clearTimeout(sleepTimer);
  sleepTimer = setTimeout(() => {
    sleepTimer = 0;
    audio?.suspend().catch(() => null);
  }, SLEEPS_AFTER_MS);
}
