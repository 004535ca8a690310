import { fileURLToPath } from 'node:url';
import { toJsonSchema } from '@valibot/to-json-schema';
import { expect } from 'vitest';

/** Holds a published schema to the one that validates. `npx vitest run -u` writes it anew. */
export function expectPublished(schema, name) {
  const json = toJsonSchema(schema, {
    typeMode: 'input',
    // A character is counted in code points, which JSON Schema's lengths are too.
    overrideAction: ({ valibotAction, jsonSchema }) =>
      valibotAction.type === 'check' ? { ...jsonSchema, minLength: 1, maxLength: 1 } : undefined,
    overrideSchema: ({ valibotSchema }) =>
      valibotSchema.type === 'custom' ? { type: 'object' } : undefined,
  });
  const path = new URL(`../../schemas/${name}`, import.meta.url);
  return expect(`${JSON.stringify(json, null, 2)}\n`).toMatchFileSnapshot(fileURLToPath(path));
}
