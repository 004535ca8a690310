import * as v from 'valibot';
import { classAndProperties, foundProject, point, real } from './values.ts';

const listedMap = v.object({
  ...point.entries,
  fileName: v.string(),
  width: v.optional(real, 0),
  height: v.optional(real, 0),
});

const pattern = v.object({
  regexp: v.string(),
  multiplierX: v.optional(real, 1),
  multiplierY: v.optional(real, 1),
  offsetX: v.optional(real, 0),
  offsetY: v.optional(real, 0),
  mapWidth: v.optional(real),
  mapHeight: v.optional(real),
});

export const worldSchema = v.object({
  properties: classAndProperties.properties,
  foundProject,
  maps: v.optional(v.array(listedMap), []),
  patterns: v.optional(v.array(pattern), []),
});

export type ListedMap = v.InferOutput<typeof listedMap>;
export type Pattern = v.InferOutput<typeof pattern>;
export type TiledWorld = v.InferOutput<typeof worldSchema>;
