import * as v from 'valibot';
import { usageError } from '../base/errors.ts';
import { isJsonObject, type Json } from '../base/json.ts';
import type { Choices } from '../sources/plans/plan-entry.ts';

const isChoices = (value: unknown) =>
  isJsonObject(value) && Object.values(value).every((name) => typeof name === 'string');
const length = v.pipe(v.number(), v.minValue(1));

const FloorSchema = v.object({
  /** The id of its zone, and the name of its space. */
  id: v.string(),
  /** The plan's path from the folder of plans, so that a save outlasts a move of the game. */
  plan: v.string(),
  /** The plans that it had, until each was gone. */
  formerPlans: v.optional(v.array(v.string())),
  /** The plan's, by which another is chosen if it is gone. */
  type: v.optional(v.string()),
  templates: v.custom<Choices>(isChoices),
  width: length,
  height: length,
  wallsHash: v.optional(v.pipe(v.number(), v.integer())),
});

const DoorSchema = v.optional(v.object({ to: v.string(), entry: v.optional(v.string()) }));

const HomeSchema = v.object({
  name: v.string(),
  door: DoorSchema,
  /** How many floors it has ever had. No id is given twice, so no floor inherits another's state. */
  built: v.pipe(v.number(), v.integer()),
  floors: v.pipe(v.array(FloorSchema), v.nonEmpty()),
});

export type FloorRecord = v.InferOutput<typeof FloorSchema>;
export type HomeRecord = v.InferOutput<typeof HomeSchema>;
export type Door = NonNullable<HomeRecord['door']>;

/** By the schema of saves, so that no home is built that would spoil one. */
export function readDoor(given: unknown): Door | undefined {
  const result = v.safeParse(DoorSchema, given);
  if (result.success) return result.output;
  throw usageError("a door is { to: 'a zone id' } or { to, entry: 'a name' }, or is left out");
}

export function readHomes(saved: Json | undefined): HomeRecord[] {
  return v.parse(v.array(HomeSchema), saved ?? []);
}
