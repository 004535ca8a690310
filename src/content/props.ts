import { isJsonObject, type Json, type JsonObject } from '../base/json.ts';

/**
 * An author's custom properties. Colours are CSS (`#rrggbb` or `#rrggbbaa`), files are paths from
 * the world file's folder, and references to objects are `Reference`s.
 */
export type Props = JsonObject;

/** Names an object and its zone. Games see only the id. */
export type Reference = { $ref: string; zone: string };

export function reference(objectId: string, zoneId: string): Reference {
  return { $ref: objectId, zone: zoneId };
}

/** `props` with every reference, at any depth, replaced. It is not itself changed. */
export function mapReferences(props: Props, replace: (reference: Reference) => Json): Props {
  if (Object.keys(props).length === 0) return props;
  const mapValue = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(mapValue);
    if (!isJsonObject(value)) return value;
    return isReference(value) ? replace(value) : mapReferences(value, replace);
  };
  return Object.fromEntries(Object.entries(props).map(([name, value]) => [name, mapValue(value)]));
}

function isReference(value: JsonObject): value is Reference {
  return typeof value.$ref === 'string' && typeof value.zone === 'string';
}
