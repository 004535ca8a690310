import { expect, test } from 'vitest';
import { packZone, unpackZone } from '../../../src/content/packed-zone.ts';

const points = Array.from({ length: 1000 }, (_, at) => ({ x: at, y: at % 7 }));

function unpackedInSlices(objects) {
  const job = unpackZone(packZone({ tilesets: [], layers: [], objects }), 'zone');
  for (let pauses = 0; ; pauses++) {
    const { done, value } = job.next();
    if (done) return { pauses, objects: value.objects };
  }
}

test.each([
  ['small objects', 130, { shape: { kind: 'point' } }, 3],
  ['long polygons', 5, { shape: { kind: 'polygon', points } }, 5],
  ['pictures of many parts', 5, { shape: { kind: 'rectangle' }, quads: points }, 5],
])('%s are unpacked in slices of a like size', (_, length, fields, pauses) => {
  const objects = Array.from({ length }, (_, id) => ({ id, ...fields }));
  expect(unpackedInSlices(objects)).toEqual({ pauses, objects });
});
