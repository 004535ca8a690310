// Writes public/: the island as it is, the island under snow, and a tune for each.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { PNG } from 'pngjs';

const ISLAND = new URL('../island/public/', import.meta.url);
const PUBLIC = new URL('public/', import.meta.url);
const SAMPLE_RATE = 22_050;
const NOTE_SECONDS = 0.5;

export function makeLevels() {
  for (const season of ['summer', 'winter'])
    cpSync(ISLAND, new URL(season, PUBLIC), { recursive: true });
  for (const name of ['hero.json', 'hero.png'])
    cpSync(new URL(`art/${name}`, ISLAND), new URL(`art/${name}`, PUBLIC));
  for (const name of ['terrain', 'details', 'trees', 'props'])
    snowOn(new URL(`winter/art/${name}.png`, PUBLIC));
  writeFileSync(new URL('summer/tune.wav', PUBLIC), tune([0, 4, 7, 9, 7, 4, 2, 4]));
  writeFileSync(new URL('winter/tune.wav', PUBLIC), tune([12, 7, 3, 0, 3, 2, -2, 0]));
}

/** Whatever is green turns white, and keeps its shading. */
function snowOn(file) {
  const image = PNG.sync.read(readFileSync(file));
  const { data } = image;
  for (let at = 0; at < data.length; at += 4) {
    const [red, green, blue] = data.subarray(at, at + 3);
    if (green <= red || green <= blue) continue;
    const light = Math.min(1, green / 190);
    data.set([40 + 195 * light, 75 + 167 * light, 120 + 130 * light], at);
  }
  writeFileSync(file, PNG.sync.write(image));
}

/** A WAV file of plucked notes, given in semitones above middle C. */
function tune(notes) {
  const noteLength = SAMPLE_RATE * NOTE_SECONDS;
  const samples = Int16Array.from({ length: notes.length * noteLength }, (_, at) => {
    const seconds = (at % noteLength) / SAMPLE_RATE;
    const hertz = 261.63 * 2 ** (notes[Math.floor(at / noteLength)] / 12);
    return 4000 * Math.exp(-9 * seconds) * Math.sin(2 * Math.PI * hertz * seconds);
  });
  return wav(samples, SAMPLE_RATE);
}

export function wav(samples, rate) {
  const words = (...values) => Buffer.from(Uint32Array.from(values).buffer);
  const [pcmInOneChannel, twoBytesOf16Bits] = [0x1_0001, 0x10_0002];
  return Buffer.concat([
    Buffer.from('RIFF'),
    words(36 + samples.byteLength),
    Buffer.from('WAVEfmt '),
    words(16, pcmInOneChannel, rate, 2 * rate, twoBytesOf16Bits),
    Buffer.from('data'),
    words(samples.byteLength),
    Buffer.from(samples.buffer),
  ]);
}
