import { distinctName } from '../../../content/distinct-name.ts';
import { Flip, type TileRef } from '../../../content/palette.ts';
import type { Tileset } from '../../../content/tileset.ts';
import type { TiledMap } from '../format/map.ts';
import type { LoadedTileset } from './tileset.ts';

const FLIPPED_HORIZONTALLY = 1 << 31;
const FLIPPED_VERTICALLY = 1 << 30;
const FLIPPED_DIAGONALLY = 1 << 29;
const TURNED_120 = 1 << 28;
const ID_BITS = TURNED_120 - 1;

/** A tileset and the global id of its first tile, in one map or template. */
export interface NumberedTileset {
  readonly firstGid: number;
  readonly tileset: LoadedTileset;
}

/** The tilesets of a zone: the map's own, then those that only its templates use. */
export class ZoneTilesets {
  readonly #map: TiledMap;
  readonly #numbering: readonly NumberedTileset[];
  readonly #tilesets: LoadedTileset[];

  constructor(map: TiledMap, numbering: readonly NumberedTileset[]) {
    this.#map = map;
    this.#numbering = numbering.toSorted((a, b) => a.firstGid - b.firstGid);
    this.#tilesets = numbering.map(({ tileset }) => tileset);
  }

  at(index: number): LoadedTileset | undefined {
    return this.#tilesets[index];
  }

  /** An id that lies below every tileset gives a tile of tileset -1, which has no picture. */
  tileOf(gid: number, numbering = this.#numbering): TileRef {
    const id = gid & ID_BITS;
    const flips = this.#flipsOf(gid);
    const owner = numbering.findLast(({ firstGid }) => firstGid <= id);
    if (!owner) return { tileset: -1, id, flips };
    if (!this.#tilesets.includes(owner.tileset)) this.#tilesets.push(owner.tileset);
    return { tileset: this.#tilesets.indexOf(owner.tileset), id: id - owner.firstGid, flips };
  }

  contents(): Tileset[] {
    const drawSize = { width: this.#map.tilewidth, height: this.#map.tileheight };
    return this.#tilesets.map((tileset) => ({
      ...tileset.content,
      ...(tileset.drawnAtGridSize && { drawSize }),
      name: this.#nameOf(tileset),
    }));
  }

  /** Edits and saves know a tileset by name, so those of the map that share one are numbered. */
  #nameOf(tileset: LoadedTileset): string {
    const { name } = tileset.content;
    const namesakes = this.#numbering.filter((other) => other.tileset.content.name === name);
    const earlier = namesakes.findIndex((other) => other.tileset === tileset);
    const names = this.#numbering.map((other) => other.tileset.content.name);
    return distinctName(name, earlier + 1, names);
  }

  #flipsOf(gid: number): number {
    const when = (bit: number, flip: number) => (gid & bit ? flip : 0);
    const mirrors =
      when(FLIPPED_HORIZONTALLY, Flip.horizontal) | when(FLIPPED_VERTICALLY, Flip.vertical);
    if (this.#map.orientation !== 'hexagonal')
      return mirrors | when(FLIPPED_DIAGONALLY, Flip.diagonal);
    return mirrors | when(FLIPPED_DIAGONALLY, Flip.turn60) | when(TURNED_120, Flip.turn120);
  }
}

export function isEmptyGid(gid: number): boolean {
  return (gid & ID_BITS) === 0;
}
