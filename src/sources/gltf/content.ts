import { type Box, union } from '../../base/geometry.ts';
import { boxBetween } from '../../base/matrix4.ts';
import { sameData } from '../../base/plain-data.ts';
import type { DecoderContext } from '../../content/decoder.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import { readBinary } from './binary.ts';
import type { GltfDocument } from './document.ts';
import { idsOf } from './entity-ids.ts';
import { Meshes } from './meshes.ts';
import { modelOf } from './model.ts';
import { NO_SIZE, objectOf } from './objects.ts';
import { Survey } from './survey.ts';
import { type ListedZone, turnOf } from './world-file.ts';

/** The world file's triggers, in the zone's own coordinates. */
export function listedTriggers(zone: ListedZone): Box[] {
  const turn = turnOf(zone);
  return (zone.triggers ?? []).map(({ min, max }) => boxBetween(min, max, turn));
}

export async function contentOf(
  document: GltfDocument,
  zone: ListedZone,
  isStandIn: boolean,
  { notes, url }: DecoderContext,
): Promise<ZoneContent> {
  const turn = turnOf(zone);
  const binary = await readBinary(document);
  const survey = new Survey(document, new Meshes(document, binary), turn, isStandIn);
  const listed = listedTriggers(zone);
  const triggers = listed.length > 0 ? listed : survey.triggers;
  // A turned zone's cannot be compared: its listed boxes are rounded and squared off twice.
  const isComparable = !isStandIn && !zone.rotation && survey.triggers.length > 0;
  if (isComparable && !sameData(triggers, survey.triggers)) {
    const reason =
      'its triggers differ from the ZoneTrigger nodes of its model, and count in their place; ' +
      'run `zonekit index` to take the model’s';
    const place = `zone "${zone.id}"`;
    notes?.problem({ severity: 'warning', code: 'stale-triggers', file: url, place, reason });
  }
  const ids = idsOf(survey.entities, document.url, notes);
  const boxes = [...survey.boxes, ...triggers];
  const { class: type, ...props } = document.item('scenes', document.json.scene).extras ?? {};
  return {
    bounds: boxes.length > 0 ? union(boxes) : NO_SIZE,
    triggers,
    links: [],
    type: typeof type === 'string' ? type : '',
    props,
    tilesets: [],
    layers: [],
    images: [],
    objects: [...ids].map(([entity, id]) => objectOf(entity, `${zone.id}#${id}`)),
    model: await modelOf(document, binary, survey, zone),
  };
}
