import { expect, test } from 'vitest';
import { Figures } from '../../../src/views/shared/figures.ts';

const SCREEN = { x: 0, y: 0, width: 320, height: 180 };
const WHOLE_MAP = { x: 0, y: 0, width: 4000, height: 4000 };

/** A zone with one entity on the screen and one far off. `draw` is a pass over a sight. */
function nearAndFar() {
  const box = { x: 0, y: 0, width: 16, height: 16 };
  const look = { object: { box, visible: true, tile: { tileset: 0, id: 0 } }, tilesets: [] };
  const zone = { origin: { x: 0, y: 0 }, entitiesRevision: 0 };
  zone.entities = [100, 3000].map((at) => ({ x: at, y: at, look, zone, state: 'attached' }));
  const claim = { zone };
  const counts = { made: 0, destroyed: 0 };
  const figures = new Figures({ containerOf: () => ({}) }, () => {
    counts.made++;
    return { place() {}, strikePose() {}, hide() {}, destroy: () => counts.destroyed++ };
  });
  function draw(sight, times = 1) {
    for (let time = 0; time < times; time++) {
      figures.begin();
      figures.showZone(claim, { sight, timeMs: 0 });
      figures.end();
    }
  }
  return { draw, counts };
}

test('far figures go some time after a zoom-out has ended', () => {
  const { draw, counts } = nearAndFar();
  draw(WHOLE_MAP);
  draw(SCREEN, 400);
  expect(counts).toEqual({ made: 2, destroyed: 1 });
});

test('a minimap that is drawn once a second keeps its figures', () => {
  const { draw, counts } = nearAndFar();
  for (let second = 0; second < 10; second++) {
    draw(WHOLE_MAP);
    draw(SCREEN, 144);
  }
  expect(counts).toEqual({ made: 2, destroyed: 0 });
});
