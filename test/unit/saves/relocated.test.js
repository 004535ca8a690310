// Saves that are taken after relocate() has put an entity on a border, before its box has been read.
import { describe, expect, test } from 'vitest';
import { seamless } from '../../../src/node.ts';
import { fakeSource, frames, middleOf } from '../../support/fake-source.js';
import { openVillage } from '../../support/village.js';

const BOXES = {
  'its corner': { x: 0, y: 0, width: 8, height: 8 },
  'its feet': { x: -4, y: -8, width: 8, height: 8 },
  'its left foot': { x: 0, y: -8, width: 8, height: 8 },
};
const BORDERS = [
  { x: 1050, y: 100 },
  { x: 1100, y: 50 },
  { x: 1100, y: 100 },
  { x: 1100, y: 200 },
  { x: 1000, y: 100 },
];
const SQUARE = [
  { id: 'north-west', x: 1000, y: 0 },
  { id: 'north-east', x: 1100, y: 0 },
  { id: 'south-west', x: 1000, y: 100 },
  { id: 'south-east', x: 1100, y: 100 },
];
const TREE = 'far#tree';
const START = { id: 'start', x: 0, y: 0 };
const farWith = (box) => ({ id: 'far', x: 5000, y: 0, objects: [{ id: TREE, x: 50, y: 50, box }] });
// No neighbour loads, so an entity that is filed under the wrong zone is missed.
const policy = seamless({ detachDelayMs: 0, neighbourDepth: 0 });

function whereIsTree({ world }) {
  const { state, zone } = world.locate(TREE);
  return `${state} in ${zone?.id}`;
}

describe.each(Object.entries(BOXES))('an entity that is anchored by %s', (_, box) => {
  const zones = [START, ...SQUARE, farWith(box)];

  test.each([
    ['nothing', []],
    ['its own zone', ['far']],
    ['the north', ['north-west', 'north-east']],
    ['the south', ['south-west', 'south-east']],
  ])('is restored as it would have gone on, with %s loaded', async (_, loaded) => {
    for (const point of BORDERS) {
      for (const updates of [0, 1, 2]) {
        const village = await openVillage({ zones, policy });
        for (const id of loaded) village.world.zones.get(id).pin();
        await village.world.settled();
        village.world.relocate(TREE, point);
        await frames(village.world, updates);
        const later = await village.reopen();
        await village.world.settled();
        const unsaved = await village.reopen();
        expect(whereIsTree(later)).toBe(whereIsTree(unsaved));
        expect(later.world.snapshot()).toEqual(unsaved.world.snapshot());
      }
    }
  });
});

describe('feet on a map’s bottom edge', () => {
  const far = farWith(BOXES['its feet']);
  const [edge] = BORDERS;

  test('are there after a respawn, though the map below never loads', async () => {
    const village = await openVillage({ zones: [START, ...SQUARE, far], policy });
    village.world.relocate(TREE, edge);
    village.world.checkpoint();
    await village.world.settled();
    await village.world.respawn();
    village.world.observe(middleOf(10));
    await village.world.settled();
    expect(whereIsTree(village)).toBe('loaded in north-west');
  });

  test.each([
    ['that map', [START, far], SQUARE],
    ['their own zone', [START, ...SQUARE], [far]],
  ])('find their map when %s is added after the restore', async (_, zones, added) => {
    const source = fakeSource(added);
    const entries = await source.open().index();
    const village = await openVillage({ zones, policy });
    village.world.addZones(source, entries);
    village.world.relocate(TREE, edge);
    const later = await village.reopen();
    later.world.addZones(source, entries);
    await later.world.settled();
    expect(whereIsTree(later)).toBe('unloaded in north-west');
  });

  test('find their map when the one below has been renamed', async () => {
    const village = await openVillage({ zones: [START, ...SQUARE, far], policy });
    village.world.relocate(TREE, edge);
    const renamed = SQUARE.map((map) => ({ ...map, id: map.id.replace('south', 'lower') }));
    const later = await village.reopen({ zones: [START, ...renamed, far] });
    expect(whereIsTree(later)).toBe('unloaded in north-west');
  });

  test('cost a restore no read once they have been moved on', async () => {
    const village = await openVillage({ zones: [START, ...SQUARE, far], policy });
    village.world.relocate(TREE, edge);
    village.world.relocate(TREE, { x: 1050, y: 150 });
    expect((await village.reopen()).source.requested()).toEqual(['start']);
  });
});
