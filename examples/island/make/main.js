// Writes the island's art and maps anew, from fixed seeds: node examples/island/make/main.js
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { heroSheet } from './art/hero.js';
import { makeIsland } from './island.js';
import { MAP_CELLS } from './land.js';
import { worldFiles } from './tiled/world.js';
import { TILESETS } from './tilesets.js';

const PUBLIC = new URL('../public/', import.meta.url);
const SOLID = { props: { solid: true } };

const hero = heroSheet('hero.png');
const files = [
  ['art/hero.png', hero.picture.toPng()],
  ['art/hero.json', `${JSON.stringify(hero.atlas, null, 2)}\n`],
  ...TILESETS.files(),
  ...worldFiles('island.world', makeIsland(), {
    mapCells: MAP_CELLS,
    tilesets: TILESETS,
    layers: [
      ...TILESETS.terrains.map(({ name }) => ({ name, ...(name === 'sea' && SOLID) })),
      { name: 'details' },
      { name: 'obstacles', hidden: true, ...SOLID },
    ],
    nameOf: (cells) =>
      cells.some(({ thing }) => thing?.type === 'PlayerSpawn') ? 'start' : undefined,
  }),
];

rmSync(new URL('maps', PUBLIC), { recursive: true, force: true });
for (const folder of ['art', 'maps']) mkdirSync(new URL(folder, PUBLIC), { recursive: true });
for (const [name, content] of files) writeFileSync(new URL(name, PUBLIC), content);
console.log(`Wrote ${files.length} files.`);
