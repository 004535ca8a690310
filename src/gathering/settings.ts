import * as v from 'valibot';
import { sameData } from '../base/plain-data.ts';
import { kindSchema } from './amounts.ts';

export interface Settings {
  capacity: number;
  perHarvest: number;
  intervalMs: number;
  /** Tiles a second. */
  speed: number;
  /** Tiles from its base. */
  range: number;
  /** The kinds that it takes, the first by preference. Null takes all. */
  takes: string[] | null;
  /** Whether the game moves it. It then harvests and deposits on contact, and takes no orders. */
  steered: boolean;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  capacity: 10,
  perHarvest: 2,
  intervalMs: 2500,
  speed: 3,
  range: 48,
  takes: null,
  steered: false,
};

/** In tiles. The ground of a range is held cell by cell. */
export const MOST_RANGE = 256;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

export const settingSchemas = {
  capacity: count,
  perHarvest: count,
  intervalMs: count,
  speed: v.pipe(v.number(), v.finite(), v.minValue(0.001)),
  range: v.pipe(count, v.maxValue(MOST_RANGE)),
  takes: v.nullable(v.array(kindSchema)),
  steered: v.boolean(),
};

export const SETTINGS = Object.keys(settingSchemas) as (keyof Settings)[];

export function changesBetween(before: Settings, after: Settings): Partial<Settings> | undefined {
  let changes: Partial<Settings> | undefined;
  for (const name of SETTINGS) {
    if (!sameData(before[name], after[name])) changes = { ...changes, [name]: after[name] };
  }
  return changes;
}
