import { badFile, ZonekitError } from '../../base/errors.ts';
import { isJsonObject } from '../../base/json.ts';
import { imagesUsedBy } from '../../content/images.ts';
import type { Layer } from '../../content/layer.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import { triggersAmong } from '../../content/zone-object.ts';
import { validate } from '../../platform/validate.ts';
import { problemOf } from '../problem-of.ts';
import { propsOf } from './fields.ts';
import { backgroundLayer, readLayer } from './layers.ts';
import { keyOf } from './layout.ts';
import { LevelReading, type LevelSource } from './level-reading.ts';
import { LayerInstance, Level } from './level-schema.ts';
import { linksOf } from './links.ts';

export function decodeLevel(json: unknown, source: LevelSource): ZoneContent {
  const { id, key, file, idPrefix } = source.level;
  const place = `level "${id}"`;
  const level = validate(Level, json, file, place);
  // LDtk renumbers levels, and so their files, when one is added or removed.
  if (keyOf(level) !== key) {
    const reason = 'the file holds another level; take it and the project from the same save';
    throw badFile(file, reason, place);
  }
  const size = { width: level.pxWid, height: level.pxHei };
  const reading = new LevelReading(source, level.uid, size);

  const layers = readLayers(level, reading, place);

  if (reading.derivedIds.size > 0) {
    const reason =
      'its entities have no ids, so saves know them by position and forget one that is moved; ' +
      'open and save the project in LDtk 1.0 or newer';
    reading.note({ severity: 'warning', code: 'missing-id', place, reason });
  }

  const { tilesets, objects } = reading;
  return {
    bounds: { x: 0, y: 0, ...size },
    triggers: triggersAmong(objects),
    links: linksOf(level.fieldInstances, idPrefix, source.project),
    type: '',
    props: propsOf(level.fieldInstances, { reading, place }),
    background: { color: level.__bgColor, alpha: 1, drawn: true },
    tilesets,
    layers,
    objects,
    images: imagesUsedBy({ tilesets, layers, objects }),
  };
}

/** From back to front. Throws the first broken layer's error, once the others' are noted. */
function readLayers(level: Level, reading: LevelReading, place: string): Layer[] {
  const layers = readBackground(level, reading, place);
  const faults: ZonekitError[] = [];
  for (const json of level.layerInstances.toReversed()) {
    const layerPlace = `${place}, ${nameOfLayer(json)}`;
    try {
      const instance = validate(LayerInstance, json, reading.file, layerPlace);
      layers.push(readLayer(instance, layers.length, reading, layerPlace));
    } catch (error) {
      if (!(error instanceof ZonekitError) || error.code === 'too-large') throw error;
      faults.push(error);
    }
  }
  const [first, ...others] = faults;
  for (const fault of others) reading.note(problemOf(fault, reading.file));
  if (first) throw first;
  return layers;
}

function readBackground(level: Level, reading: LevelReading, place: string): Layer[] {
  if (!level.bgRelPath) return [];
  const url = reading.referTo(level.bgRelPath, 'image', place);
  if (level.__bgPos) return [backgroundLayer(url, level.__bgPos, level.bgPos === 'Repeat')];
  const reason =
    'the background image is left out, since LDtk could not read it when it saved the level; ' +
    'choose the image again and save';
  reading.note({ severity: 'warning', code: 'unplaced-image', place, reason });
  return [];
}

function nameOfLayer(json: unknown): string {
  const name = isJsonObject(json) && json.__identifier;
  return typeof name === 'string' ? `layer "${name}"` : 'a layer';
}
