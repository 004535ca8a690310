import type { Layer } from './layer.ts';
import type { Tileset } from './tileset.ts';
import type { ZoneContent } from './zone-content.ts';
import type { ZoneObject } from './zone-object.ts';

type Rename = (image: string) => string;

/** A copy of a zone with every image renamed, the unused ones too. The cells are shared. */
export function mapImages(content: ZoneContent, rename: Rename): ZoneContent {
  return {
    ...content,
    images: [...new Set(content.images.map((image) => rename(image)))],
    tilesets: content.tilesets.map((tileset) => inTileset(tileset, rename)),
    layers: content.layers.map((layer) => inLayer(layer, rename)),
    objects: content.objects.map((object) => inObject(object, rename)),
  };
}

function inTileset(tileset: Tileset, rename: Rename): Tileset {
  const { sheet } = tileset;
  const details = new Map(
    [...tileset.details.keys()].map((id) => {
      const detail = tileset.details.get(id) ?? {};
      return [id, detail.image === undefined ? detail : { ...detail, image: rename(detail.image) }];
    }),
  );
  return { ...tileset, details, sheet: sheet && { ...sheet, image: rename(sheet.image) } };
}

function inLayer(layer: Layer, rename: Rename): Layer {
  return layer.kind === 'image' ? { ...layer, image: rename(layer.image) } : layer;
}

function inObject(object: ZoneObject, rename: Rename): ZoneObject {
  if (!object.quads) return object;
  return { ...object, quads: object.quads.map((quad) => ({ ...quad, image: rename(quad.image) })) };
}
