import * as v from 'valibot';

/** A schema with the text that an editor shows for it. */
export function described<Schema extends v.GenericSchema>(schema: Schema, text: string) {
  return v.pipe(schema, v.description(text));
}
