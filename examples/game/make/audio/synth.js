// A small synthesizer. A voice is a function of the time since its note began, its pitch and its length.
import { createMp3Encoder } from 'wasm-media-encoders';

const RATE = 22_050;
const TAU = 2 * Math.PI;
const RING_SECONDS = 2;
const SEMITONES = { c: 0, d: 2, e: 4, f: 5, g: 7, a: 9, b: 11 };

export const sine = (cycles) => Math.sin(TAU * cycles);
export const decay = (time, rate) => Math.min(1, time * 400) * Math.exp(-time * rate);
export const noise = (time, hertz) => (Math.sin(Math.floor(time * hertz) * 127.1) * 43_758.5) % 1;

const swell = (time, length, attack, release) =>
  Math.min(1, time / attack) * Math.exp(-Math.max(0, time - length * 0.9) / release);

export const VOICES = {
  pluck: (time, hertz) =>
    sine(hertz * time + 0.2 * Math.exp(-time * 9) * sine(hertz * time)) * decay(time, 5),
  bell: (time, hertz) =>
    sine(hertz * time) * decay(time, 2.6) + 0.25 * sine(hertz * 4 * time) * decay(time, 9),
  bass: (time, hertz, length) =>
    (sine(hertz * time) + 0.4 * sine(hertz * 2 * time)) *
    Math.exp(-time) *
    swell(time, length, 0.01, 0.06),
  pad: (time, hertz, length) =>
    ((sine(hertz * 0.998 * time) + sine(hertz * 1.002 * time)) / 2) *
    swell(time, length, 0.6, 0.35),
  flute(time, hertz, length) {
    const cycles = hertz * time + Math.min(1, time * 2) * 0.07 * sine(5.2 * time);
    return (
      (sine(cycles) + 0.22 * sine(cycles * 2) + 0.08 * sine(cycles * 3)) *
      swell(time, length, 0.04, 0.07)
    );
  },
};

/** Of a note such as `c4` or `f#5`. */
function hertzOf(note) {
  const [, letter, sharp, octave] = note.match(/^([a-g])(#?)(\d)$/);
  return 440 * 2 ** ((SEMITONES[letter] + sharp.length - 9) / 12 + Number(octave) - 4);
}

export const sampled = (seconds, waveAt) =>
  Float32Array.from({ length: Math.round(seconds * RATE) }, (_, at) => waveAt(at / RATE));

/**
 * Mixes parts, each a voice, a volume and steps: a note, `-` to hold it or `.` for a rest.
 * Bar lines are only for the reader. `tail` is the seconds after the last step.
 */
export function played(stepSeconds, parts, tail = 0) {
  const stepsOf = (score) => score.split(/[\s|]+/).filter(Boolean);
  const seconds =
    Math.max(...parts.map(([, , score]) => stepsOf(score).length)) * stepSeconds + tail;
  const mix = sampled(seconds, () => 0);
  for (const [voice, volume, score] of parts) {
    const steps = stepsOf(score);
    for (const [at, note] of steps.entries()) {
      if ('-.'.includes(note)) continue;
      const length =
        ([...steps.slice(at + 1), '.'].findIndex((step) => step !== '-') + 1) * stepSeconds;
      const hertz = hertzOf(note);
      const sound = sampled(length + RING_SECONDS, (time) => volume * voice(time, hertz, length));
      const start = Math.round(at * stepSeconds * RATE);
      for (let index = 0; index < sound.length && start + index < mix.length; index++)
        mix[start + index] += sound[index];
    }
  }
  const echo = Math.round(stepSeconds * 1.5 * RATE);
  for (let at = echo; at < mix.length; at++) mix[at] += 0.28 * mix[at - echo];
  return mix;
}

/** It ends in silence, so that it loops without a click. */
export async function toMp3(samples) {
  const fade = Math.min(samples.length / 4, RATE / 2);
  const faded = samples.map((sample, at) => sample * Math.min(1, (samples.length - at) / fade));
  const encoder = await createMp3Encoder();
  encoder.configure({ sampleRate: RATE, channels: 1, bitrate: 24 });
  return Buffer.concat([Buffer.from(encoder.encode([faded])), encoder.finalize()]);
}
