import { DETAILS } from './art/details.js';
import { PROPS } from './art/props.js';
import { TERRAINS } from './art/terrain.js';
import { TREES } from './art/trees.js';
import { namedSet, Tilesets } from './tiled/tilesets.js';

export const TILESETS = new Tilesets(TERRAINS, [
  namedSet('details', DETAILS),
  namedSet('trees', TREES, { objectalignment: 'bottom' }),
  namedSet('props', PROPS, { objectalignment: 'bottom' }),
]);
