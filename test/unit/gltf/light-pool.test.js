import { Group, PerspectiveCamera, PointLight } from 'three';
import { expect, test } from 'vitest';
import { Scope } from '../../../src/base/scope.ts';
import { LightPool } from '../../../src/views/three/light-pool.ts';

/** Lamps on the ground, at `[x, z]`. Returns how brightly each shines for a camera's place. */
function lampsAt(places, point) {
  const pool = new LightPool({ point, spot: 0, directional: 0 });
  const root = new Group();
  const camera = new PerspectiveCamera();
  const scope = new Scope('lamps', console.error);
  for (const [number, [x, z]] of places.entries()) {
    // A slot takes its lamp's range, by which the two are matched.
    const lamp = new PointLight(0xffffff, 1, number + 1);
    lamp.position.set(x, 0, z);
    root.add(lamp);
    pool.add(lamp, scope);
  }
  root.updateMatrixWorld();
  return (x, y, z) => {
    camera.position.set(x, y, z);
    camera.updateMatrixWorld();
    pool.shine(root, camera);
    const slotOf = (number) => pool.group.children.find(({ distance }) => distance === number + 1);
    return places.map((_, number) => slotOf(number)?.intensity ?? 0);
  };
}

const HALL = [
  [-1, 1],
  [5, 3],
  [-6, 4],
  [2, -6],
  [-7, -6],
  [8, -7],
];

test.each([2, 30, 500])('the nearest lamps shine in full for a camera %i m above them', (y) => {
  expect(lampsAt(HALL, 4)(0, y, 3)).toEqual([1, 1, 1, 1, 0, 0]);
});

test('the nearest lamps shine in full from the far end of a street', () => {
  const street = [40, 42, 44, 46, 48].map((x) => [x, 0]);
  expect(lampsAt(street, 4)(0, 2, 0)).toEqual([1, 1, 1, 1, 0]);
});

test.each([1, 4])('with %i shining, no lamp jumps as the camera passes', (count) => {
  const seenFrom = lampsAt(HALL, count);
  const frames = Array.from({ length: 600 }, (_, step) => seenFrom(step / 20 - 15, 2, -2));
  const changes = frames
    .slice(1)
    .flatMap((frame, before) => frame.map((now, lamp) => Math.abs(now - frames[before][lamp])));
  expect(frames.at(-1)).not.toEqual(frames[0]);
  expect(Math.max(...changes)).toBeLessThan(0.15);
});

test('lamps in one place do not put each other out', () => {
  expect(lampsAt(Array(3).fill([1, 1]), 2)(0, 2, 0)).toEqual([1, 1, 0]);
});
