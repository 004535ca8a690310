// The tunes and the sounds.
import { decay, noise, played, sampled, sine, VOICES } from './synth.js';

const { pluck, bell, bass, pad, flute } = VOICES;

/** From the bass up. */
const CHORDS = {
  G: 'g2 g3 b3 d4',
  C: 'c3 g3 c4 e4',
  D: 'd3 a3 d4 f#4',
  Em: 'e2 g3 b3 e4',
  Am: 'a2 a3 c4 e4',
  Bm: 'b2 f#3 b3 d4',
  F: 'f2 a3 c4 f4',
  Dm: 'd3 a3 d4 f4',
  E: 'e2 g#3 b3 e4',
};

/** A bar for each chord. A digit of the figure is that note of the chord. */
function figured(chords, figure) {
  const barOf = (chord) => figure.replace(/\d/g, (digit) => CHORDS[chord].split(' ')[digit]);
  return chords.split(' ').map(barOf).join(' | ');
}

const SUMMER = 'G C G D Em C D G C D Bm Em C G D G';
const CRYPT = 'Am Am F E Am Dm E Am';
const WINTER = 'Em C G D Em C Bm Em C G Am Em';

// biome-ignore format: a table
export const MUSIC = {
  summer: played(0.3, [
    [flute, 0.13, `d5 - b4 d5 g5 - - f#5 | e5 - c5 e5 g5 - - . | d5 - b4 g4 b4 - d5 - | a4 - - - . . a4 b4 |
      g4 - b4 e5 g5 - f#5 e5 | e5 - g5 - c5 - e5 - | d5 - f#5 a5 f#5 - d5 - | g5 - - - - - . . |
      e5 - - g5 e5 - c5 - | f#5 - - a5 f#5 - d5 - | b5 - a5 f#5 d5 - f#5 - | e5 - - - . . b4 d5 |
      e5 - g5 e5 c5 - e5 - | d5 - g5 d5 b4 - d5 - | a4 - d5 - f#5 - a5 - | g5 - - - - . . .`],
    [pluck, 0.09, figured(SUMMER, '1 2 3 2 1 3 2 .')],
    [bass, 0.13, figured(SUMMER, '0 - - . 0 - . .')],
  ]),
  crypt: played(0.3, [
    [bell, 0.12, `e5 . . . c5 . b4 . | a4 . . . . . . . | f5 . . . c5 . a4 . | g#4 . . . b4 . . . |
      e5 . . . a5 . e5 . | f5 . . . d5 . a4 . | b4 . . . g#4 . b4 . | a4 . . . . . . .`],
    [bass, 0.16, figured(CRYPT, '0 . 0 . . 0 0 .')],
    [pad, 0.06, figured(CRYPT, '2 - - - - - - .')],
    [pluck, 0.06, figured(CRYPT, '. 1 . 3 . . 1 .')],
  ]),
  winter: played(0.45, [
    [bell, 0.14, `b5 . . g5 e5 . | g5 . . e5 c5 . | d5 . g5 . b5 . | a5 . . . . . | b5 . . e6 b5 . | g5 . . a5 g5 e5 |
      f#5 . d5 . f#5 . | e5 . . . . . | e5 . g5 . c6 . | b5 . . g5 d5 . | c5 . e5 . a5 f#5 | e5 . . . . .`],
    [pluck, 0.05, figured(WINTER, '1 2 3 . 2 .')],
    [pad, 0.08, figured(WINTER, '0 - - - - .')],
    [pad, 0.05, figured(WINTER, '2 - - - - .')],
  ]),
};

/** The cycles of a pitch that falls away from `hertz`. */
const falling = (time, hertz, rate) => (hertz / rate) * (1 - Math.exp(-time * rate));
const jingle = (voice, score) => played(0.09, [[voice, 0.2, score]], 0.7);

export const SOUNDS = {
  swing: sampled(0.16, (time) => 0.16 * noise(time, 9000 - time * 22_000) * sine(time / 0.32) ** 2),
  hit: sampled(
    0.18,
    (time) => (0.4 * sine(falling(time, 420, 14)) + 0.2 * noise(time, 5000)) * decay(time, 22),
  ),
  hurt: sampled(0.3, (time) => 0.18 * Math.sign(sine(falling(time, 380, 5))) * decay(time, 8)),
  chop: sampled(
    0.12,
    (time) => (0.2 * sine(falling(time, 620, 8)) + 0.08 * noise(time, 7000)) * decay(time, 42),
  ),
  locked: jingle(bass, 'c3 . a2'),
  chime: jingle(bell, 'd5 g5 b5'),
  fanfare: jingle(flute, 'g4 b4 d5 g5 . d5 g5 - - -'),
};
