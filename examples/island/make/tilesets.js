// Lays the art out as Tiled tilesets, and says which global id each tile has.
import { DETAILS } from './art/details.js';
import { Picture } from './art/picture.js';
import { PROPS } from './art/props.js';
import { ALL_CORNERS, TERRAINS, terrainTile, VARIANTS } from './art/terrain.js';
import { TREES } from './art/trees.js';
import { element, xmlFile } from './xml.js';

const MASKS = ALL_CORNERS + 1;
const FRAME_MS = 320;

const range = (length) => Array.from({ length }, (_, index) => index);

/** A row of the terrain sheet has one frame of one variant, with a column for each mask. */
const ROWS = TERRAINS.flatMap((terrain) =>
  range(terrain.frames).flatMap((frame) =>
    range(VARIANTS).map((variant) => ({ terrain, frame, variant })),
  ),
);

function terrainId(terrain, mask, variant, frame = 0) {
  const firstRow = ROWS.findIndex((row) => row.terrain === terrain);
  return (firstRow + frame * VARIANTS + variant) * MASKS + mask;
}

function everyTile() {
  return range(VARIANTS).flatMap((variant) => range(MASKS).map((mask) => ({ mask, variant })));
}

function animations(terrain) {
  return everyTile().map(({ mask, variant }) => {
    const ids = range(terrain.frames).map((frame) => terrainId(terrain, mask, variant, frame));
    const frames = ids.map((tileid) => element('frame', { tileid, duration: FRAME_MS }));
    return element('tile', { id: ids[0] }, [element('animation', {}, frames)]);
  });
}

/** Lets Tiled's terrain brush paint a terrain with its transitions. */
function wangSet(terrain) {
  const tiles = everyTile().map(({ mask, variant }) => {
    const clockwiseFromTopRight = [1, 3, 2, 0].map((bit) => ((mask >> bit) & 1 ? 1 : 2));
    const wangid = clockwiseFromTopRight.flatMap((color) => [0, color]);
    return element('wangtile', { tileid: terrainId(terrain, mask, variant), wangid });
  });
  const colors = Object.entries({ inside: '#ff0000', outside: '#00ff00' }).map(([name, color]) =>
    element('wangcolor', { name, color, tile: -1, probability: 1 }),
  );
  const tile = terrainId(terrain, ALL_CORNERS, 0);
  return element('wangset', { name: terrain.name, type: 'corner', tile }, [...colors, ...tiles]);
}

const terrainSet = {
  name: 'terrain',
  columns: MASKS,
  pictures: ROWS.flatMap(({ terrain, variant, frame }) =>
    range(MASKS).map((mask) => terrainTile(terrain, mask, variant, frame)),
  ),
  children: [
    ...TERRAINS.filter(({ frames }) => frames > 1).flatMap(animations),
    element('wangsets', {}, TERRAINS.map(wangSet)),
  ],
};

function namedSet(name, art, attributes) {
  const pictures = Object.values(art);
  return { name, columns: pictures.length, pictures, tileNames: Object.keys(art), attributes };
}

const SETS = [
  terrainSet,
  namedSet('details', DETAILS),
  namedSet('trees', TREES, { objectalignment: 'bottom' }),
  namedSet('props', PROPS, { objectalignment: 'bottom' }),
];

function firstGidOf(set) {
  const earlier = SETS.slice(0, SETS.indexOf(set));
  return earlier.reduce((gid, { pictures }) => gid + pictures.length, 1);
}

export function terrainGid(terrain, mask, variant) {
  return firstGidOf(terrainSet) + terrainId(terrain, mask, variant);
}

/** The global id and size of a detail, tree or prop. */
export function tileNamed(name) {
  const set = SETS.find(({ tileNames }) => tileNames?.includes(name));
  const [{ width, height }] = set.pictures;
  return { gid: firstGidOf(set) + set.tileNames.indexOf(name), width, height };
}

export const TILESET_REFERENCES = SETS.map((set) =>
  element('tileset', { firstgid: firstGidOf(set), source: `../art/${set.name}.tsx` }),
);

export function* tilesetFiles() {
  for (const { name, columns, pictures, attributes, children = [] } of SETS) {
    const sheet = Picture.sheet(pictures, columns);
    const [{ width: tilewidth, height: tileheight }] = pictures;
    const layout = { tilewidth, tileheight, tilecount: pictures.length, columns, ...attributes };
    const { width, height } = sheet;
    const image = element('image', { source: `${name}.png`, width, height });
    const tileset = element('tileset', { version: '1.10', name, ...layout }, [image, ...children]);
    yield [`art/${name}.png`, sheet.toPng()];
    yield [`art/${name}.tsx`, xmlFile(tileset)];
  }
}
