import * as v from 'valibot';
import { described } from '../described.ts';
import {
  ART_FIELDS,
  entitiesSchema,
  LegendSchema,
  PropsSchema,
  Rows,
  wholeNumber,
} from '../text-grid/schema.ts';

export const LONGEST_SIDE = 128;
const MOST_ROOMS = 64;

const Name = v.pipe(v.string(), v.nonEmpty('is empty'));

const Entities = entitiesSchema(
  described(Name, 'Once in a grid. A home wires an Exit named "up", "down" or "door".'),
);

const RoomSchema = v.strictObject({
  type: described(Name, 'Such as "kitchen". It chooses the templates.'),
  id: v.optional(described(Name, 'Unique in the plan. Default: the type.')),
  x: described(wholeNumber(0, LONGEST_SIDE), 'The column of its left wall, from 0.'),
  y: described(wholeNumber(0, LONGEST_SIDE), 'The row of its top wall, from 0.'),
  width: described(wholeNumber(3, LONGEST_SIDE), 'In cells, with its walls.'),
  height: described(wholeNumber(3, LONGEST_SIDE), 'In cells, with its walls.'),
  grid: v.optional(described(Rows, 'The room inline. Default: a template of its type and size.')),
});

export const PlanSchema = v.strictObject({
  $schema: v.optional(v.string()),
  type: v.optional(described(Name, 'Such as "attic". A home can ask for a floor of a type.')),
  ...ART_FIELDS,
  tiles: LegendSchema,
  entities: v.optional(Entities, {}),
  doorways: v.optional(described(v.string(), 'The characters of tiles that no room covers.'), '+'),
  grid: Rows,
  rooms: v.optional(v.pipe(v.array(RoomSchema), v.maxLength(MOST_ROOMS)), []),
  props: v.optional(described(PropsSchema, 'The properties of the zone.'), {}),
});

export const TemplateSchema = v.strictObject({
  $schema: v.optional(v.string()),
  type: described(Name, 'The type of room that it fills.'),
  tiles: v.optional(LegendSchema, {}),
  entities: v.optional(Entities, {}),
  grid: described(Rows, 'With its walls. The legends add to those of the plan.'),
});

export type PlanFile = v.InferOutput<typeof PlanSchema>;
export type EntityKind = v.InferOutput<typeof Entities>[string];
