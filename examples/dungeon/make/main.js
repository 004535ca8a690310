// Draws the dungeon's art anew: node examples/dungeon/make/main.js
import { writeFileSync } from 'node:fs';
import { heroSheet } from '../../island/make/art/hero.js';
import { TILE_SHEET } from './tiles.js';

const ART = new URL('../public/art/', import.meta.url);

const hero = heroSheet('hero.png');
writeFileSync(new URL('hero.png', ART), hero.picture.toPng());
writeFileSync(new URL('hero.json', ART), `${JSON.stringify(hero.atlas)}\n`);
writeFileSync(new URL('tiles.png', ART), TILE_SHEET.toPng());
