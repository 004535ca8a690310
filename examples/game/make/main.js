// Writes the game's art, sound and two isles anew, from fixed seeds: node examples/game/make/main.js
// The manor's plans and the crypt's rooms are edited as they are.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { CRYPT_TILES } from './art/crypt.js';
import { ICONS, SNOWFALL } from './art/effects.js';
import { MANOR_TILES } from './art/manor.js';
import { atlasFiles } from './atlas.js';
import { MUSIC, SOUNDS } from './audio/score.js';
import { toMp3 } from './audio/synth.js';
import { fontFile } from './font.js';
import { ATLASES } from './sprites.js';
import { summerFiles } from './summer.js';
import { titlePicture } from './title.js';
import { winterFiles } from './winter.js';

const PUBLIC = new URL('../public/', import.meta.url);

const files = [
  ...summerFiles(),
  ...winterFiles(),
  ...Object.entries(ATLASES).flatMap(([name, art]) => [...atlasFiles(name, art)]),
  ['art/manor.png', MANOR_TILES.toPng()],
  ['art/crypt.png', CRYPT_TILES.toPng()],
  ['page/title.png', titlePicture().toPng()],
  ['page/snowfall.png', SNOWFALL.toPng()],
  ['page/northlight.otf', fontFile()],
  ...Object.entries(ICONS).map(([name, icon]) => [`page/${name}.png`, icon.toPng()]),
];
for (const [name, samples] of Object.entries({ ...MUSIC, ...SOUNDS }))
  files.push([`audio/${name}.mp3`, await toMp3(samples)]);

for (const folder of ['art', 'audio', 'maps', 'page', 'winter']) {
  rmSync(new URL(folder, PUBLIC), { recursive: true, force: true });
  mkdirSync(new URL(folder, PUBLIC));
}
for (const [name, content] of files) writeFileSync(new URL(name, PUBLIC), content);
console.log(`Wrote ${files.length} files.`);
