import * as v from 'valibot';
import { relativePath } from '../../base/files.ts';
import type { Json } from '../../base/json.ts';
import { type Props, reference } from '../../content/props.ts';
import { isOnDrive } from '../../platform/parse-url.ts';
import { checkNesting, validate } from '../../platform/validate.ts';
import type { LevelReading } from './level-reading.ts';
import type { LayerInstance } from './level-schema.ts';
import { CssColor, type Fields, TileRect, Whole } from './value-schemas.ts';

const Text = v.string();
const GridPoint = v.object({ cx: Whole, cy: Whole });
const EntityRef = v.object({ entityIid: Text, levelIid: Text });

interface FieldOwner {
  readonly reading: LevelReading;
  readonly place: string;
  /** An entity's layer, on whose grid its points lie. */
  readonly layer?: LayerInstance;
}

/** In any letter case, since a project's identifier style may force capitals. */
export function fieldCalled(name: string, fields: Fields): unknown {
  return fields.find((field) => field.__identifier.toLowerCase() === name)?.__value;
}

export function propsOf(fields: Fields, owner: FieldOwner): Props {
  return Object.fromEntries(
    fields.map(({ __identifier: name, __type, __value: value }) => {
      const type = __type.replace(/^Array<(.*)>$/, '$1');
      const field = { ...owner, place: `${owner.place}, field "${name}"` };
      const convert = (item: unknown) => (item === null ? null : convertValue(type, item, field));
      return [name, Array.isArray(value) ? value.map(convert) : convert(value)];
    }),
  );
}

function convertValue(type: string, value: unknown, field: FieldOwner): Json {
  const { reading, place, layer } = field;
  const { url, tilesets } = reading.project;
  const as = <Schema extends v.GenericSchema>(schema: Schema) =>
    validate(schema, value, reading.file, place);

  switch (type) {
    case 'Color':
      return as(CssColor);
    case 'FilePath': {
      const path = as(Text);
      if (path === '') return path;
      const file = reading.referTo(path, 'property', place);
      return isOnDrive(path) ? path : relativePath(url, file);
    }
    case 'Point':
      return pointOf(as(GridPoint), layer);
    case 'EntityRef':
      return referenceTo(as(EntityRef), field);
    case 'Tile': {
      const { tilesetUid, ...crop } = as(TileRect);
      const image = tilesets.get(tilesetUid)?.sheet?.image;
      return { image: image ? relativePath(url, image) : null, ...crop };
    }
    default:
      checkNesting(value, reading.file);
      return value as Json;
  }
}

function pointOf({ cx, cy }: v.InferOutput<typeof GridPoint>, layer?: LayerInstance): Json {
  if (!layer) return { cx, cy };
  const x = (cx + 0.5) * layer.__gridSize + layer.__pxTotalOffsetX;
  const y = (cy + 0.5) * layer.__gridSize + layer.__pxTotalOffsetY;
  return { cx, cy, x, y };
}

function referenceTo(
  target: v.InferOutput<typeof EntityRef>,
  { reading, place }: FieldOwner,
): Json {
  const level = reading.project.levelsByKey.get(target.levelIid);
  if (level) return reference(target.entityIid, level.id);
  const reason = 'refers to an entity that is gone, or whose level is; choose another or clear it';
  reading.note({ severity: 'error', code: 'broken-reference', place, reason });
  return null;
}
