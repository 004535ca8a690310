import * as v from 'valibot';
import { badFile } from '../../../base/errors.ts';
import { relativePath, resolvePath } from '../../../base/files.ts';
import { isJsonObject, type Json } from '../../../base/json.ts';
import { LIMITS, tooDeep } from '../../../content/limits.ts';
import { type Props, reference } from '../../../content/props.ts';
import { isOnDrive } from '../../../platform/parse-url.ts';
import { anyNumber, count, flag, type Property, property } from '../format/values.ts';
import type { ClassUse } from './classes.ts';
import { cssColor } from './color.ts';
import { type Holder, isBuiltIn } from './holder.ts';

const finite = v.pipe(anyNumber, v.finite());
const items = v.array(property);
const anyText = v.pipe(v.union([v.string(), v.number(), v.boolean()]), v.transform(String));

/** `owner` says where the properties are, for errors. */
export function toProps(properties: readonly Property[], holder: Holder, owner: string): Props {
  const placeOf = ({ name }: Property) => `${owner}, property "${name}"`;
  return Object.fromEntries(properties.map((it) => [it.name, toValue(it, holder, placeOf(it))]));
}

/** A part's own properties, over the defaults of its class. */
export function propsOf(
  use: ClassUse,
  part: { readonly class: string; readonly properties: readonly Property[] },
  holder: Holder,
  owner: string,
): Props {
  const { class: name, properties } = part;
  return { ...defaultsOf(use, name, holder, properties), ...toProps(properties, holder, owner) };
}

/** The defaults of a class's members, but for those that are `set`. */
export function defaultsOf(
  use: ClassUse,
  name: string,
  holder: Holder,
  set: readonly Property[] = [],
): Props {
  const { classes, classDepth = 0 } = holder;
  const unset = classes?.membersOf(use, name).filter((member) => !namedLike(member, set));
  if (!classes || !unset?.length) return {};
  const place = `class "${name}"`;
  if (classDepth > LIMITS.nesting) throw tooDeep(classes.url, place);
  return toProps(unset, { ...holder, url: classes.url, classDepth: classDepth + 1 }, place);
}

function toValue({ type, propertytype, value }: Property, holder: Holder, place: string): Json {
  const read = <Value>(schema: v.GenericSchema<unknown, Value>): Value => {
    const result = v.safeParse(schema, value);
    if (result.success) return result.output;
    throw badFile(holder.url, `its value does not fit its type, ${type}`, place);
  };
  if (value === undefined || value === null) return null;
  switch (type || typeOfUntyped(value)) {
    case 'string':
      return read(anyText);
    case 'int':
    case 'float':
      return value === '' ? 0 : read(finite);
    case 'bool':
      return value === '' ? false : read(flag);
    case 'color':
      return cssColor(read(anyText)) ?? (read(anyText) || null);
    case 'file':
      return toPath(read(anyText), holder, place);
    case 'object':
      return value === '' ? null : toReference(read(count), holder);
    case 'list':
      return read(items).map((item) => toValue(item, holder, place));
    case 'class': {
      const members = holder.classes?.membersOf('property', propertytype) ?? [];
      const properties = isJsonObject(value) ? typedAs(members, value) : read(items);
      return propsOf('property', { class: propertytype, properties }, holder, place);
    }
    default:
      return value as Json;
  }
}

/** In JSON the members of a class do not state their types, though the items of a list do. */
function typeOfUntyped(value: unknown): string {
  if (isJsonObject(value)) return 'class';
  const isItem = (item: unknown) => isJsonObject(item) && 'type' in item && 'value' in item;
  return Array.isArray(value) && value.every(isItem) ? 'list' : '';
}

function typedAs(members: readonly Property[], values: Props): Property[] {
  return Object.entries(values).map(([name, value]) => {
    const { type = '', propertytype = '' } = namedLike({ name }, members) ?? {};
    // A map keeps its value when the project gives the member another type, until it is next saved.
    return { name, type: isWrittenAs(type, value) ? type : '', propertytype, value };
  });
}

/** Only for the types that JSON does not show. */
function isWrittenAs(type: string, value: Json): boolean {
  if (typeof value === 'string') return type === 'color' || type === 'file';
  return type === 'object' && v.is(count, value);
}

function namedLike({ name }: { name: string }, others: readonly Property[]): Property | undefined {
  return others.find((other) => other.name === name);
}

function toPath(path: string, holder: Holder, place: string): string {
  const isUrl = /^[a-z][a-z\d+.-]+:\/\//i.test(path);
  if (path === '' || isUrl || isBuiltIn(path)) return path;
  const url = resolvePath(holder.url, path);
  holder.notes?.reference({ url, holder: holder.url, place, kind: 'property' });
  return isOnDrive(path) ? path : relativePath(holder.worldUrl, url);
}

function toReference(objectId: number, { zoneId }: Holder): Json {
  if (objectId === 0) return null;
  return zoneId === undefined ? objectId : reference(`${zoneId}#${objectId}`, zoneId);
}
