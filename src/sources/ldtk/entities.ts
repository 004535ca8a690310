import type { ZoneObject } from '../../content/zone-object.ts';
import { entityQuads } from './entity-quads.ts';
import { fieldCalled, propsOf } from './fields.ts';
import type { LayerSource, LevelReading } from './level-reading.ts';
import type { Entity } from './level-schema.ts';

export function readEntity(entity: Entity, layer: LayerSource): ZoneObject {
  const { instance, reading } = layer;
  const { __identifier: type, __pivot: pivot, __tile: tile, px, width, height } = entity;
  const place = `${layer.place}, entity "${type}" at ${px.join(', ')}`;
  const def = reading.project.entityDefs.get(entity.defUid);
  const name = fieldCalled('name', entity.fieldInstances);

  const object: ZoneObject = {
    id: entity.iid ?? deriveId(entity, reading),
    name: typeof name === 'string' ? name : '',
    type,
    props: propsOf(entity.fieldInstances, { reading, place, layer: instance }),
    layer: layer.index,
    x: px[0] + instance.__pxTotalOffsetX,
    y: px[1] + instance.__pxTotalOffsetY,
    // Subtracted from 0, since negating would give -0.
    box: { x: 0 - pivot[0] * width, y: 0 - pivot[1] * height, width, height },
    rotation: 0,
    shape: { kind: def?.renderMode === 'Ellipse' ? 'ellipse' : 'rectangle' },
    visible: true,
    opacity: 1,
  };

  const image = tile && reading.project.tilesets.get(tile.tilesetUid)?.sheet?.image;
  if (!def || !image || tile.width * tile.height * width * height === 0) return object;
  const spend = (count: number) => reading.spend('pieces of entity tiles', count, place);
  const quads = entityQuads({ image, crop: tile }, entity, def, spend);
  return { ...object, quads, opacity: def.tileOpacity ?? def.fillOpacity };
}

/** By position, not by order: removing one entity must not hand its saved state to the next. */
function deriveId({ defUid, px }: Entity, { uid, derivedIds }: LevelReading): string {
  const id = `${uid}#${defUid}@${px.join(',')}`;
  const count = (derivedIds.get(id) ?? 0) + 1;
  derivedIds.set(id, count);
  return count === 1 ? id : `${id}~${count}`;
}
