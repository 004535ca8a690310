// Draws the home's art anew: node examples/home/make/main.js
import { writeFileSync } from 'node:fs';
import { heroSheet } from '../../island/make/art/hero.js';
import { Picture } from '../../island/make/art/picture.js';
import { BUILDING } from './building.js';
import { FURNITURE } from './furniture.js';

const PUBLIC = new URL('../public/', import.meta.url);
const COLUMNS = 12;

const hero = heroSheet('hero.png');
const tiles = Picture.sheet([...BUILDING, ...FURNITURE], COLUMNS);
writeFileSync(new URL('art/hero.png', PUBLIC), hero.picture.toPng());
writeFileSync(new URL('art/hero.json', PUBLIC), `${JSON.stringify(hero.atlas, null, 2)}\n`);
writeFileSync(new URL('tiles.png', PUBLIC), tiles.toPng());
