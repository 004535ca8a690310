import { type Box, translate } from '../../../base/geometry.ts';
import type { CellRange, Grid } from '../../../content/grid.ts';
import { imagesUsedBy } from '../../../content/images.ts';
import type { Layer } from '../../../content/layer.ts';
import type { ZoneContent } from '../../../content/zone-content.ts';
import { triggersAmong, type ZoneObject } from '../../../content/zone-object.ts';
import type { TiledMap } from '../format/map.ts';
import type { TiledObject } from '../format/object.ts';
import { mapBounds, mapFrame, slantedCells } from './bounds.ts';
import { parseColor } from './color.ts';
import type { Holder } from './holder.ts';
import { type FlatLayer, flattenLayers, imageLayerOf } from './layers.ts';
import { ObjectIds } from './object-ids.ts';
import { convertObject, type ObjectContext } from './objects.ts';
import { gridOf, tileShiftOf } from './projection.ts';
import { propsOf } from './props.ts';
import { checkCellCount, readTiles, type TileContext } from './tiles.ts';
import { type NumberedTileset, ZoneTilesets } from './zone-tilesets.ts';

/** What a map keeps in other files. */
export interface MapParts {
  readonly numbering: readonly NumberedTileset[];
  readonly templates: ObjectContext['templates'];
}

type LoadParts = (objects: readonly TiledObject[]) => Promise<MapParts>;

export async function convertMap(
  map: TiledMap,
  holder: Holder,
  loadParts: LoadParts,
  signal: AbortSignal,
): Promise<Omit<ZoneContent, 'links'>> {
  const { url } = holder;
  const grid = gridOf(map, url);
  const props = propsOf('map', map, holder, 'map');
  const flatLayers = flattenLayers(map, holder);
  checkCellCount(tileLayersAmong(flatLayers), url);
  const { numbering, templates } = await loadParts(
    flatLayers.flatMap(({ source }) => (source.type === 'objectgroup' ? source.objects : [])),
  );
  const tilesets = new ZoneTilesets(map, numbering);
  const context = { map, url, holder, tilesets, templates, signal, ids: new ObjectIds(holder) };
  const { layers, objects, ranges } = await convertLayers(flatLayers, grid, context);
  const drawn = { tilesets: tilesets.contents(), layers, objects };
  const background = parseColor(map.backgroundcolor);
  const offsets = flatLayers.map((layer) => layer.offset);
  return {
    ...drawn,
    bounds: mapBounds(map, grid, ranges),
    // In a world, repeats that ran past the bounds would cover the neighbours.
    frame: url === holder.worldUrl ? mapFrame(map, grid, ranges, offsets) : undefined,
    ...slantedCells(map, grid, ranges),
    triggers: triggersAmong(objects),
    type: map.class,
    props,
    background: background && { ...background, drawn: false },
    images: imagesUsedBy(drawn),
  };
}

/** `ranges` are those of the cells that hold tiles. */
async function convertLayers(
  flatLayers: readonly FlatLayer[],
  grid: Grid,
  context: ObjectContext & TileContext,
) {
  const tileOrigin = translate(grid.origin, tileShiftOf(context.map));
  const layers: Layer[] = [];
  const objects: ZoneObject[] = [];
  const ranges: CellRange[] = [];
  for (const flat of flatLayers) {
    const { source, base, offset } = flat;
    if (source.type === 'tilelayer') {
      const { palette, cells, placed } = await readTiles(source, context);
      const moved = { ...grid, origin: translate(tileOrigin, offset) };
      layers.push({ ...base, kind: 'tiles', grid: moved, palette, planes: [cells] });
      if (placed) ranges.push(placed);
    } else if (source.type === 'objectgroup') {
      const layer = { index: layers.length, offset };
      for (const object of source.objects) objects.push(convertObject(object, layer, context));
      const order = source.draworder === 'index' ? 'file' : 'depth';
      layers.push({ ...base, kind: 'objects', grid, order });
    } else {
      const layer = imageLayerOf(source, flat);
      if (layer) layers.push(layer);
    }
  }
  return { layers, objects, ranges };
}

/** The bounds that `convertMap` gives, without reading any other file. */
export async function measureMap(map: TiledMap, url: string, signal: AbortSignal): Promise<Box> {
  const ranges: CellRange[] = [];
  if (map.infinite) {
    const layers = tileLayersAmong(flattenLayers(map, { url, worldUrl: url, notes: undefined }));
    checkCellCount(layers, url);
    const context = { map, url, signal, tilesets: new ZoneTilesets(map, []) };
    for (const layer of layers) {
      const { placed } = await readTiles(layer, context);
      if (placed) ranges.push(placed);
    }
  }
  return mapBounds(map, gridOf(map, url), ranges);
}

function tileLayersAmong(layers: readonly FlatLayer[]) {
  return layers.map(({ source }) => source).filter((source) => source.type === 'tilelayer');
}
