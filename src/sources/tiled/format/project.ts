import * as v from 'valibot';
import { property, text } from './values.ts';

/** Here alone, Tiled spells `propertytype` with a capital. */
const member = v.pipe(
  v.object({ ...property.entries, propertyType: text }),
  v.transform(({ propertyType, ...rest }) => ({ ...rest, propertytype: propertyType })),
);

/** A class, or an enum, which has no members. */
const propertyType = v.object({
  name: text,
  // In Tiled 1.8, classes were only for properties.
  useAs: v.optional(v.array(v.string()), ['property']),
  members: v.optional(v.array(member), []),
});

export const projectSchema = v.object({
  folders: v.optional(v.array(v.string()), []),
  propertyTypes: v.optional(v.array(propertyType), []),
});

export type TiledProject = v.InferOutput<typeof projectSchema>;
