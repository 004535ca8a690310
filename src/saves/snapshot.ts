import * as v from 'valibot';
import { usageError, ZonekitError } from '../base/errors.ts';
import { isJsonObject, type Json, type JsonObject } from '../base/json.ts';
import { copyData } from '../base/plain-data.ts';

export const SNAPSHOT_FORMAT = 'zonekit-snapshot';
export const SNAPSHOT_VERSION = 1;
/** A record's key is its entity's id. The record of a dying one has this before the id. */
export const DYING = '#dying ';

const number = v.pipe(v.number(), v.finite());
const integer = v.pipe(v.number(), v.integer());
const positive = v.pipe(number, v.gtValue(0));
const flag = v.optional(v.literal(true));
const json = v.custom<JsonObject>(isJsonObject, 'must be an object');
const byName = <Schema extends v.GenericSchema>(schema: Schema) => v.record(v.string(), schema);

const point = v.object({ x: number, y: number, z: v.optional(number) });
const size = v.object({ width: number, height: number, depth: v.optional(number) });
const box = v.object({ ...point.entries, ...size.entries });
const position = v.tuple([number, number, number]);
const changeFields = { set: v.optional(json), unset: v.optional(v.array(v.string())) };
const changes = v.object(changeFields);
const componentRecord = v.object({
  ...changeFields,
  version: v.optional(integer),
  added: flag,
  removed: flag,
});

const birth = v.object({
  type: v.string(),
  name: v.optional(v.string()),
  layer: v.optional(v.string()),
  width: v.optional(number),
  height: v.optional(number),
  depth: v.optional(number),
  props: v.optional(json),
  /** Default: as its prefab says. */
  outlivesZones: v.optional(v.boolean()),
});

const entityRecord = v.object({
  destroyed: flag,
  /** Only under a `DYING` key: the state that its zone was in. */
  dying: v.optional(v.picklist(['unloaded', 'loaded', 'attached'])),
  /** The key of the zone that it was drawn in, where that is not the one it is filed under. */
  home: v.optional(v.string()),
  /** How the game spawned it. */
  birth: v.optional(birth),
  at: v.optional(position),
  /** It was relocated onto a border, and its box, which says on which side it is, has yet to be read. */
  onBorder: flag,
  outlivesZones: flag,
  /** It outlives zones only because it is an observer's player. */
  borrowed: flag,
  props: v.optional(changes),
  components: v.optional(byName(componentRecord)),
  plugins: v.optional(json),
});

const cellEdit = v.object({
  layer: v.string(),
  column: integer,
  row: integer,
  tile: v.optional(v.nullable(v.object({ tileset: v.string(), id: integer, flips: integer }))),
  value: v.optional(integer),
});

const cellSize = v.object({
  width: positive,
  height: positive,
  /** The layer's `remainder` by which the edits are numbered. */
  remainder: v.optional(point),
});

/** How a zone was, so that what is in it can follow when the author moves or resizes it. */
const layout = v.object({
  origin: point,
  bounds: v.optional(box),
  wallsHash: v.optional(integer),
});

const zoneRecord = v.object({
  space: v.string(),
  ...layout.entries,
  /** Absent while the zone is attached. */
  leftAtMs: v.optional(number),
  entities: v.optional(byName(entityRecord)),
  cells: v.optional(v.array(cellEdit)),
  /** Of each orthogonal layer that has edits. They tell how many columns and rows a resize has added. */
  cellSizes: v.optional(byName(cellSize)),
});

const observerRecord = v.object({
  space: v.string(),
  x: number,
  y: number,
  z: v.optional(number),
  /** Without it the observer is put back by its corner, and not by its middle. */
  size: v.optional(size),
  zone: v.optional(v.object({ key: v.string(), ...layout.entries })),
});

const ground = v.object({
  origin: point,
  bounds: box,
  /** Its bounds in the index, which tell whether the author has since split it. */
  stated: box,
});

const worldRecord = v.object({
  timeMs: number,
  seed: number,
  spawned: integer,
  data: json,
  plugins: json,
  observers: byName(observerRecord),
  /** By zone key: the bounds that loading had shown, of the zones that a restored player may be on. */
  grounds: v.optional(byName(ground)),
});

const snapshot = v.object({
  format: v.literal(SNAPSHOT_FORMAT),
  version: v.literal(SNAPSHOT_VERSION),
  world: worldRecord,
  zones: byName(zoneRecord),
  /** The zones that have changed since the checkpoint, as they were. Null for one that was untouched. */
  checkpoint: v.optional(v.object({ world: worldRecord, zones: byName(v.nullable(zoneRecord)) })),
  /** A store's own mark, by which it can tell that a world has gone on from this save or a copy of it. */
  ticket: v.optional(v.string()),
});

export type Snapshot = v.InferOutput<typeof snapshot>;
export type WorldRecord = v.InferOutput<typeof worldRecord>;
export type ObserverRecord = v.InferOutput<typeof observerRecord>;
export type ZoneRecord = v.InferOutput<typeof zoneRecord>;
export type Layout = v.InferOutput<typeof layout>;
export type Ground = v.InferOutput<typeof ground>;
export type CellEdit = v.InferOutput<typeof cellEdit>;
export type CellSize = v.InferOutput<typeof cellSize>;
export type EntityRecord = v.InferOutput<typeof entityRecord>;
export type Birth = v.InferOutput<typeof birth>;
export type ComponentRecord = v.InferOutput<typeof componentRecord>;
export type Changes = v.InferOutput<typeof changes>;

/** Checks a value that should be a snapshot, and returns a copy of it. */
export function readSnapshot(value: unknown): Snapshot {
  if (!isJsonObject(value) || value.format !== SNAPSHOT_FORMAT) {
    const reason = 'this is not a zonekit snapshot, as world.snapshot() and save.snapshot are';
    throw new ZonekitError({ code: 'bad-save', reason });
  }
  if (typeof value.version === 'number' && value.version > SNAPSHOT_VERSION) {
    throw newerSave(`the save has format version ${value.version}`);
  }
  const [issue] = v.safeParse(snapshot, value, { abortEarly: true }).issues ?? [];
  // The input is kept, not valibot's output, which drops a key such as `constructor`.
  if (!issue) return copyData(value) as Snapshot;
  const reason = `the save is damaged at ${v.getDotPath(issue)}: ${issue.message.slice(0, 200)}`;
  throw new ZonekitError({ code: 'bad-save', reason });
}

/** By the schema of saves, so that nothing is spawned that would spoil one. */
export function checkBirth(value: Json): asserts value is JsonObject & Birth {
  const [issue] = v.safeParse(birth, value, { abortEarly: true }).issues ?? [];
  if (issue) throw usageError(`spawn() cannot take this ${v.getDotPath(issue)}: ${issue.message}`);
}

export function newerSave(what: string): ZonekitError {
  const reason = `${what}, from a newer version of the game; update the game to open it`;
  return new ZonekitError({ code: 'newer-save', reason });
}
