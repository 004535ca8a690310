import fc from 'fast-check';
import { expect } from 'vitest';
import { ZonekitError } from '../../src/base/errors.ts';

const ODD_VALUES = [
  undefined,
  null,
  true,
  '',
  '../%\ud800',
  -1,
  0,
  0.5,
  1e6,
  2 ** 31,
  1e300,
  [],
  {},
];

function pathsIn(value, path = []) {
  if (typeof value !== 'object' || value === null) return [path];
  return [path, ...Object.keys(value).flatMap((key) => pathsIn(value[key], [...path, key]))];
}

/** Copies of a JSON value with a few of its parts removed or replaced. */
export function mutatedJson(json) {
  const paths = pathsIn(json).slice(1);
  const edit = fc.tuple(fc.constantFrom(...paths), fc.constantFrom(...ODD_VALUES));
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const copy = structuredClone(json);
    for (const [path, value] of edits) {
      const holder = path.slice(0, -1).reduce((part, key) => part?.[key], copy);
      if (typeof holder === 'object' && holder) holder[path.at(-1)] = structuredClone(value);
    }
    return copy;
  });
}

/** Copies of some bytes, cut short or with a few changed. */
export function mutatedBytes(bytes) {
  const position = fc.noBias(fc.nat(bytes.length - 1));
  const edits = fc.array(fc.tuple(position, fc.nat(255)), { minLength: 1, maxLength: 4 });
  const changed = edits.map((pairs) => {
    const copy = Uint8Array.from(bytes);
    for (const [at, value] of pairs) copy[at] = value;
    return copy;
  });
  const cut = position.map((length) => Uint8Array.from(bytes.subarray(0, length)));
  return fc.oneof({ arbitrary: changed, weight: 4 }, { arbitrary: cut, weight: 1 });
}

/** Asserts that every input is read, or refused with an error that names a file, and that both occur. */
export async function expectReadOrRefused(inputs, read, numRuns) {
  const outcomes = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    try {
      await read(input);
      outcomes.add('read');
    } catch (error) {
      if (!(error instanceof ZonekitError) || error.code === 'unexpected') throw error;
      expect(error.file).toMatch(/^file:/);
      outcomes.add('refused');
    }
  });
  await fc.assert(property, { seed: 2026, numRuns });
  expect([...outcomes].sort()).toEqual(['read', 'refused']);
}
