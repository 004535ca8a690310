// Lays art out as Tiled tilesets, and says which global id each tile has.
import { Picture } from '../art/picture.js';
import { ALL_CORNERS, terrainTile, VARIANTS } from '../art/terrain.js';
import { element, xmlFile } from './xml.js';

const MASKS = ALL_CORNERS + 1;
const FRAME_MS = 320;

const range = (length) => Array.from({ length }, (_, index) => index);

const EVERY_TILE = range(VARIANTS).flatMap((variant) =>
  range(MASKS).map((mask) => ({ mask, variant })),
);

export class Tilesets {
  /** A row of the terrain sheet has one frame of one variant, with a column for each mask. */
  #rows;

  /** Beside the terrains' sheet, `sets` are what `namedSet` gives. */
  constructor(terrains, sets) {
    this.terrains = terrains;
    this.#rows = terrains.flatMap((terrain) =>
      range(terrain.frames).flatMap((frame) =>
        range(VARIANTS).map((variant) => ({ terrain, frame, variant })),
      ),
    );
    let nextGid = 1;
    this.sets = [this.#terrainSet(), ...sets].map((set) => {
      const firstGid = nextGid;
      nextGid += set.pictures.length;
      return { ...set, firstGid, sheet: Picture.sheet(set.pictures, set.columns) };
    });
  }

  terrainGid(terrain, mask, variant) {
    return 1 + this.#terrainId(terrain, mask, variant);
  }

  /** The global id and size of a tile of a named set. */
  tileNamed(name) {
    const set = this.sets.find(({ tileNames }) => tileNames?.includes(name));
    const [{ width, height }] = set.pictures;
    return { gid: set.firstGid + set.tileNames.indexOf(name), width, height };
  }

  *files() {
    for (const { name, columns, pictures, sheet, attributes, children = [] } of this.sets) {
      const [{ width: tilewidth, height: tileheight }] = pictures;
      const layout = { tilewidth, tileheight, tilecount: pictures.length, columns, ...attributes };
      const { width, height } = sheet;
      const image = element('image', { source: `${name}.png`, width, height });
      const tileset = element('tileset', { version: '1.10', name, ...layout }, [
        image,
        ...children,
      ]);
      yield [`art/${name}.png`, sheet.toPng()];
      yield [`art/${name}.tsx`, xmlFile(tileset)];
    }
  }

  #terrainSet() {
    const animated = this.terrains.filter(({ frames }) => frames > 1);
    const wangSets = this.terrains.map((terrain) => this.#wangSet(terrain));
    return {
      name: 'terrain',
      columns: MASKS,
      pictures: this.#rows.flatMap(({ terrain, variant, frame }) =>
        range(MASKS).map((mask) => terrainTile(terrain, mask, variant, frame)),
      ),
      children: [
        ...animated.flatMap((terrain) => this.#animations(terrain)),
        element('wangsets', {}, wangSets),
      ],
    };
  }

  #terrainId(terrain, mask, variant, frame = 0) {
    const firstRow = this.#rows.findIndex((row) => row.terrain === terrain);
    return (firstRow + frame * VARIANTS + variant) * MASKS + mask;
  }

  #animations(terrain) {
    return EVERY_TILE.map(({ mask, variant }) => {
      const ids = range(terrain.frames).map((at) => this.#terrainId(terrain, mask, variant, at));
      const frames = ids.map((tileid) => element('frame', { tileid, duration: FRAME_MS }));
      return element('tile', { id: ids[0] }, [element('animation', {}, frames)]);
    });
  }

  /** Lets Tiled's terrain brush paint a terrain with its transitions. */
  #wangSet(terrain) {
    const tiles = EVERY_TILE.map(({ mask, variant }) => {
      const clockwiseFromTopRight = [1, 3, 2, 0].map((bit) => ((mask >> bit) & 1 ? 1 : 2));
      const wangid = clockwiseFromTopRight.flatMap((color) => [0, color]);
      return element('wangtile', { tileid: this.#terrainId(terrain, mask, variant), wangid });
    });
    const colors = Object.entries({ inside: '#ff0000', outside: '#00ff00' }).map(([name, color]) =>
      element('wangcolor', { name, color, tile: -1, probability: 1 }),
    );
    const tile = this.#terrainId(terrain, ALL_CORNERS, 0);
    return element('wangset', { name: terrain.name, type: 'corner', tile }, [...colors, ...tiles]);
  }
}

/** A tileset of pictures of one size, by name. */
export function namedSet(name, art, attributes, children) {
  const pictures = Object.values(art);
  const columns = Math.min(MASKS, pictures.length);
  return { name, columns, pictures, tileNames: Object.keys(art), attributes, children };
}
