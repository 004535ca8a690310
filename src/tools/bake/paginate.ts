import { type Box, union } from '../../base/geometry.ts';
import { Cells, type Chunk, rangeOfChunk } from '../../content/cells.ts';
import { rangeBox } from '../../content/grid.ts';
import type { TileLayer } from '../../content/layer.ts';
import { cellsOf } from '../../content/pages.ts';
import { Palette } from '../../content/palette.ts';
import type { ZoneContent } from '../../content/zone-content.ts';

const CHUNKS_A_PAGE_SIDE = 4;

/** 1,024 cells or so. A smaller map is a few megabytes, and is better kept whole for `tileAt`. */
const LEAST_PAGED_CHUNKS_A_SIDE = 30;

const EMPTY = {
  triggers: [],
  links: [],
  type: '',
  props: {},
  tilesets: [],
  objects: [],
  images: [],
};

/** Moves the cells of a very large zone into pages. Any other zone is left as it is. */
export function paginate(content: ZoneContent): { zone: ZoneContent; pages: ZoneContent[] } {
  const tileLayers = content.layers.filter((layer) => layer.kind === 'tiles');
  const isPaged = tileLayers.filter(canBePaged).flatMap(cellsOf).some(isVeryLarge);
  if (!isPaged) return { zone: content, pages: [] };

  const layers = content.layers.map((layer) =>
    layer.kind === 'tiles' && canBePaged(layer) ? withoutCells(layer) : layer,
  );
  return { zone: { ...content, layers }, pages: pagesOf(tileLayers) };
}

function pagesOf(tileLayers: readonly TileLayer[]): ZoneContent[] {
  const pages = new Map<string, { boxes: Box[]; layers: TileLayer[] }>();
  const grids = tileLayers.flatMap((layer) => cellsOf(layer).map((cells) => ({ layer, cells })));
  for (const [index, { layer, cells }] of grids.entries()) {
    for (const chunk of canBePaged(layer) ? cells.chunks : []) {
      const page = pages.get(pageOf(chunk)) ?? { boxes: [], layers: tileLayers.map(bare) };
      pages.set(pageOf(chunk), page);
      page.boxes.push(rangeBox(layer.grid, rangeOfChunk(chunk)));
      page.layers.flatMap(cellsOf)[index]?.addChunk(chunk);
    }
  }
  return [...pages.values()].map(({ boxes, layers }) => ({
    ...EMPTY,
    bounds: union(boxes),
    layers,
  }));
}

/** Parallax shows a layer's far cells from here, so distance says nothing of which are needed. */
function canBePaged(layer: TileLayer): boolean {
  return !layer.parallax;
}

function isVeryLarge({ extent: { left, top, right, bottom } }: Cells): boolean {
  return Math.max(right - left, bottom - top) + 1 >= LEAST_PAGED_CHUNKS_A_SIDE;
}

function pageOf({ column, row }: Chunk): string {
  return `${Math.floor(column / CHUNKS_A_PAGE_SIDE)} ${Math.floor(row / CHUNKS_A_PAGE_SIDE)}`;
}

function withoutCells(layer: TileLayer): TileLayer {
  const planes = layer.planes.map(() => new Cells());
  return { ...layer, planes, values: layer.values && new Cells() };
}

/** A layer that only keeps the place of one in the zone, whose palette its cells refer to. */
function bare(layer: TileLayer): TileLayer {
  return { ...withoutCells(layer), props: {}, palette: new Palette() };
}
