// The 2D views look a zone's entities over only now and then, and must miss nothing by it.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps } from '../../../src/base/geometry.ts';
import { Figures } from '../../../src/views/shared/figures.ts';
import { gridOfZones } from '../../support/fake-source.js';
import { openVillage } from '../../support/village.js';

const layers = { containerOf: () => ({}), sortsByDepth: () => true };
const thing = (index) => ({
  id: `thing${index}`,
  x: (index * 37) % 100,
  y: (index * 59) % 100,
  tile: { tileset: 0, id: 0, flips: 0 },
  box: { x: 0, y: 0, width: 2, height: 2 },
});
const step = fc.integer({ min: -90, max: 90 });
const place = fc.nat(99);
const action = fc.oneof(
  { weight: 3, arbitrary: fc.record({ pan: fc.tuple(step, step) }) },
  fc.record({ which: fc.nat(), move: fc.tuple(place, place) }),
  fc.record({ which: fc.nat(), tile: fc.nat(3) }),
  fc.record({ which: fc.nat(), destroy: fc.constant(true) }),
  fc.record({ isHidden: fc.constant(true) }),
);

async function play(actions) {
  const objects = Array.from({ length: 50 }, (_, index) => thing(index));
  const { world } = await openVillage({ zones: gridOfZones(1, 1, () => ({ objects })) });
  const [zone] = world.zones.values();
  const claim = { zone, containers: [] };
  const shown = new Map();
  const figures = new Figures(layers, (entity) => ({
    place: () => shown.set(entity, { ...shown.get(entity), x: entity.x, y: entity.y }),
    strikePose: () => shown.set(entity, { ...shown.get(entity), tile: entity.look.object.tile.id }),
    hide: () => shown.delete(entity),
    destroy: () => shown.delete(entity),
  }));
  for (const { pan = [0, 0], which = 0, move, tile, destroy, isHidden } of actions) {
    const chosen = [...zone.entities][which % zone.entities.size];
    if (move) chosen.moveTo(...move);
    if (tile !== undefined) chosen.showTile(tile);
    if (destroy) chosen.destroy();
    const sight = { x: 40 + pan[0], y: 40 + pan[1], width: 20, height: 20 };
    figures.begin();
    if (!isHidden) figures.showZone(claim, { sight, timeMs: 0 });
    figures.end();
    const inSight = [...zone.entities].filter(({ bounds }) => !isHidden && overlaps(bounds, sight));
    for (const entity of new Set([...inSight, ...shown.keys()])) {
      const { x, y, look, state } = entity;
      expect({ ...shown.get(entity), state }).toEqual({
        x,
        y,
        tile: look.object.tile.id,
        state: 'attached',
      });
    }
  }
}

test('every entity in sight has a figure, where it is and as it looks', async () => {
  const actions = fc.array(action, { minLength: 20, maxLength: 40 });
  await fc.assert(fc.asyncProperty(actions, play), { seed: 5, numRuns: 40 });
});
