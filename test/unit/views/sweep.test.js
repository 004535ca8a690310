import fc from 'fast-check';
import { expect, test } from 'vitest';
import { areaOverlaps, polygonArea } from '../../../src/base/area.ts';
import { inflate } from '../../../src/base/geometry.ts';
import { clearPartOf, freed, travel } from '../../../src/views/phaser/sweep.ts';

const box = (x, y, width, height) => ({ x, y, width, height });
const slope = (x, y) =>
  polygonArea(
    [
      [16, 0],
      [16, 16],
      [0, 16],
    ].map(([dx, dy]) => ({ x: x + dx, y: y + dy })),
  );

test('a box stops at a slope’s outline, not at the box around it', () => {
  expect(travel(box(2, -20, 4, 4), 'y', 100, [slope(0, 0)])).toBe(26);
  expect(travel(box(-20, 0, 4, 4), 'x', 100, [slope(0, 0)])).toBe(28);
});

test('a box that was pushed into a floor is lifted out, not moved to a seam in it', () => {
  const floor = [box(0, 16, 16, 16), box(16, 16, 16, 16)];
  expect(freed(box(15, 9, 10, 10), floor, 16)).toEqual(box(15, 6, 10, 10));
});

test('a box that has grown into a corner leaves both the floor and the wall', () => {
  const corner = [box(0, 64, 64, 16), box(0, 0, 16, 64)];
  expect(freed(box(14, 47, 20, 20), corner, 16)).toEqual(box(16, 44, 20, 20));
});

test('the clear part of a box in a low tunnel lies between floor and ceiling, at a seam too', () => {
  const tunnel = [0, 50].flatMap((x) => [box(x, 0, 50, 16), box(x, 32, 50, 16)]);
  const part = clearPartOf(box(44, 12, 12, 24), tunnel);
  expect([part.x, part.y, part.width, part.height].map(Math.round)).toEqual([44, 16, 12, 16]);
});

test('a box that is deep in a shape stays, and can walk out', () => {
  const rock = [box(0, 0, 100, 100)];
  expect(freed(box(45, 45, 10, 10), rock, 16)).toEqual(box(45, 45, 10, 10));
  expect(travel(box(45, 45, 10, 10), 'x', 70, rock)).toBe(70);
});

test('no run of moves ends inside a shape, and one is cut short only by touching one', () => {
  const cell = fc.integer({ min: -4, max: 4 }).map((at) => at * 16);
  const shape = fc
    .tuple(cell, cell, fc.boolean())
    .map(([x, y, isSlope]) => (isSlope ? slope(x, y) : box(x, y, 16, 16)));
  const move = fc.tuple(
    fc.constantFrom('x', 'y'),
    fc.integer({ min: -300, max: 300 }).map((thirds) => thirds / 3),
  );
  const walks = fc.property(fc.array(shape, { minLength: 15 }), fc.array(move), (shapes, moves) => {
    const body = box(-76, 3, 10, 10);
    const meets = (margin) => shapes.some((other) => areaOverlaps(other, inflate(body, margin)));
    for (const [axis, distance] of moves) {
      const gone = travel(body, axis, distance, shapes);
      body[axis] += gone;
      expect(meets(-0.001)).toBe(false);
      if (gone !== distance) expect(meets(0.001)).toBe(true);
    }
  });
  fc.assert(walks, { seed: 1, numRuns: 300 });
});
