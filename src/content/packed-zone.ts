import type { Job } from '../base/job.ts';
import { ArchiveReader, ArchiveWriter, type Span } from './archive.ts';
import type { Layer, TileLayer } from './layer.ts';
import type { Model } from './model.ts';
import { type Mosaic, mosaicOf } from './mosaic.ts';
import { packCells, unpackCells } from './packed-cells.ts';
import { type PackedDetails, packDetails, unpackDetails } from './packed-details.ts';
import { Palette } from './palette.ts';
import type { Tileset } from './tileset.ts';
import type { ZoneContent } from './zone-content.ts';
import type { ZoneObject } from './zone-object.ts';

/** Objects are JSON in batches, so that the main thread can stop between two. */
const OBJECTS_A_BATCH = 64;
/** About as many corners of a polygon, or parts of a picture, as take an object's time. */
const PARTS_AN_OBJECT = 8;

interface Header extends Omit<ZoneContent, 'tilesets' | 'layers' | 'objects' | 'model'> {
  readonly tilesets: readonly (Omit<Tileset, 'details'> & { readonly details: PackedDetails })[];
  readonly layers: readonly PackedLayer[];
  readonly objects: readonly Span[];
  readonly model?: Omit<Model, 'parts'> & { readonly parts: readonly Span[] };
}

type PackedLayer = Exclude<Layer, TileLayer> | PackedTileLayer;

interface PackedTileLayer extends Omit<TileLayer, 'palette' | 'planes' | 'mosaic' | 'values'> {
  readonly palette: Span;
  readonly planes: readonly Span[];
  readonly mosaic?: Omit<Mosaic, 'codes'> & { readonly codes: Span };
  readonly values?: Span;
}

/**
 * The form in which a zone leaves the worker, and in which `bake` stores it. What is stored has no
 * mosaics, so that their codes are no part of the baked format.
 */
export function packZone(content: ZoneContent, { isStored = false } = {}): ArrayBuffer {
  const archive = new ArchiveWriter();
  const objects = batchesOf(content.objects).map((batch) => archive.addJson(batch));
  const tilesets = content.tilesets.map((tileset) => ({
    ...tileset,
    details: packDetails(archive, tileset.details),
  }));
  const layers = content.layers.map((layer) => {
    if (layer.kind !== 'tiles') return layer;
    return packLayer(archive, layer, isStored ? undefined : mosaicOf(layer, content.tilesets));
  });
  const model = content.model && {
    ...content.model,
    parts: content.model.parts.map((part) => archive.add(part)),
  };
  return archive.finish({ ...content, tilesets, layers, objects, model } satisfies Header);
}

/** Tiles are not copied or visited: the content's arrays are views of `buffer`. */
export function* unpackZone(buffer: ArrayBuffer, url: string): Job<ZoneContent> {
  const archive = new ArchiveReader<Header>(buffer, url);
  const { header } = archive;
  const tilesets = header.tilesets.map((tileset) => ({
    ...tileset,
    details: unpackDetails(archive, tileset.details),
  }));
  const layers = header.layers.map((layer) => unpackLayer(archive, layer));
  const objects: ZoneObject[] = [];
  for (const batch of header.objects) {
    yield;
    objects.push(...archive.json<ZoneObject[]>(batch));
  }
  const model = header.model && {
    ...header.model,
    parts: header.model.parts.map((part) => archive.array(Uint8Array, part)),
  };
  return { ...header, tilesets, layers, objects, model };
}

function batchesOf(objects: readonly ZoneObject[]): ZoneObject[][] {
  const batches: ZoneObject[][] = [];
  let size = Infinity;
  for (const object of objects) {
    if (size >= OBJECTS_A_BATCH) {
      batches.push([]);
      size = 0;
    }
    batches.at(-1)?.push(object);
    const parts = 'points' in object.shape ? object.shape.points : object.quads;
    size += 1 + (parts?.length ?? 0) / PARTS_AN_OBJECT;
  }
  return batches;
}

function packLayer(archive: ArchiveWriter, layer: TileLayer, mosaic?: Mosaic): PackedTileLayer {
  return {
    ...layer,
    palette: archive.add(layer.palette.fields),
    planes: layer.planes.map((plane) => packCells(archive, plane)),
    mosaic: mosaic && { ...mosaic, codes: archive.add(mosaic.codes) },
    values: layer.values && packCells(archive, layer.values),
  };
}

function unpackLayer(archive: ArchiveReader<Header>, layer: PackedLayer): Layer {
  if (layer.kind !== 'tiles') return layer;
  const { mosaic } = layer;
  return {
    ...layer,
    palette: new Palette(archive.array(Float32Array, layer.palette)),
    planes: layer.planes.map((plane) => unpackCells(archive, plane)),
    mosaic: mosaic && { ...mosaic, codes: archive.array(Int32Array, mosaic.codes) },
    values: layer.values && unpackCells(archive, layer.values),
  };
}
