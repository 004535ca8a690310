import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaOverlaps, polygonArea } from '../../../src/base/area.ts';
import { boxAt, centreOf, contains } from '../../../src/base/geometry.ts';
import { Leeway } from '../../../src/streaming/leeway.ts';

const place = fc.integer({ min: -12, max: 12 });
const side = fc.integer({ min: 0, max: 12 });
const box = fc.record({ x: place, y: place, width: side, height: side });
const triangle = fc.array(fc.record({ x: place, y: place }), { minLength: 3, maxLength: 3 });
const areas = fc.array(fc.oneof(box, triangle.map(polygonArea)), { maxLength: 3 });
const step = fc.integer({ min: -4, max: 4 }).map((halves) => halves / 2);

const relations = (observer, around) =>
  around.map((area) => [
    areaOverlaps(area, observer),
    areaOverlaps(area, boxAt(centreOf(observer))),
    contains(area, observer),
  ]);

test('a move within the leeway changes nothing that an observer overlaps', () => {
  let allowed = 0;
  const keepsRelations = fc.property(box, areas, step, step, (from, around, dx, dy) => {
    const to = { ...from, x: from.x + dx, y: from.y + dy };
    if (!new Leeway(from, around).allows(to)) return;
    allowed++;
    expect(relations(to, around)).toEqual(relations(from, around));
  });
  fc.assert(keepsRelations, { seed: 3, numRuns: 5000 });
  expect(allowed).toBeGreaterThan(1000);
});
