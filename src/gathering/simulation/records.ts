// The plain data that passes between the world, the simulation and a save.
import * as v from 'valibot';
import type { Area } from '../../base/area.ts';
import { amountsSchema, wholeSchema } from '../amounts.ts';
import { settingSchemas } from '../settings.ts';

export const number = v.pipe(v.number(), v.finite());
export const id = v.string();
export const pointFields = { x: number, y: number };
const boxFields = { ...pointFields, width: number, height: number };
export const boxSchema = v.object(boxFields);
const area = v.object({ ...boxFields, points: v.optional(v.array(v.object(pointFields))) });
const areas = v.custom<readonly Area[]>((value) => v.is(v.array(area), value));

export const settings = v.object(settingSchemas);

/** `box` is what a gatherer walks up to, and `solids` what it walks around. */
export const place = v.object({ space: id, zone: id, box: boxSchema, solids: areas });

export const thingFields = {
  id,
  role: v.picklist(['node', 'base', 'obstacle']),
  holds: amountsSchema,
  regrowMs: wholeSchema,
};

export const spotFields = { space: id, ...pointFields };

export const gathererSpec = v.object({
  id,
  type: v.string(),
  name: v.string(),
  /** Unless it was spawned. */
  drawnIn: v.optional(id),
  /** Where its feet are. */
  ...spotFields,
  /** From its feet to its entity's anchor. */
  anchor: v.object(pointFields),
  radius: number,
  outlivesZones: v.optional(v.boolean()),
  settings,
  cargo: amountsSchema,
});

/** What the game had made of a gatherer that is no longer where the author drew it. */
export const keptGatherer = v.object({
  id,
  drawnIn: v.optional(id),
  upgrades: v.optional(v.partial(settings)),
  cargo: amountsSchema,
});

export const order = v.variant('to', [
  v.object({ to: v.picklist(['node', 'base']), id, ...spotFields }),
  v.object({ to: v.literal('place'), ...pointFields }),
  v.object({ to: v.literal('stop') }),
]);

const of = <Kind extends string, Fields extends v.ObjectEntries>(kind: Kind, fields: Fields) =>
  v.object({ kind: v.literal(kind), ...fields });

export const zoneFields = { zone: id, space: id, bounds: boxSchema };

/** All that the game can do to the simulation. */
export const input = v.variant('kind', [
  of('start', gathererSpec.entries),
  of('move', { id, ...spotFields }),
  of('configure', { id, settings: v.partial(settings) }),
  of('retune', { id, settings }),
  of('order', { id, order: v.optional(order) }),
  of('touch', { id, things: v.array(id) }),
  of('put', { ...thingFields, place }),
  of('adjust', { id, by: v.record(v.string(), number) }),
  of('remove', { id, mayReturn: v.optional(v.boolean()) }),
  of('edit', { zone: id, before: areas, after: areas }),
  of('reread', zoneFields),
  of('clear', zoneFields),
]);

export type Place = v.InferOutput<typeof place>;
export type ThingSpec = v.InferOutput<v.ObjectSchema<typeof thingFields, undefined>>;
export type GathererSpec = v.InferOutput<typeof gathererSpec>;
export type KeptGatherer = v.InferOutput<typeof keptGatherer>;
export type Order = v.InferOutput<typeof order>;
export type Input = v.InferOutput<typeof input>;
export type InputOf<Kind extends Input['kind']> = Extract<Input, { kind: Kind }>;
