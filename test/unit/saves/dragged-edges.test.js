// LDtk keeps what is left of a drag, after whole cells, as the layer's own offset.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { baked } from '../../../src/sources/baked/node.ts';
import { ldtk } from '../../../src/sources/ldtk/node.ts';
import { bake } from '../../../src/tools/bake/bake.ts';
import { openTestWorld } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { layer, level, project } from '../../support/ldtk.js';

/** A level after these drags of its left and top edges, each outwards in pixels. */
function fileAfter(drags, { layerOffset = 0, movedBy = 0, worldLayout = 'Free' } = {}) {
  const growth = drags.reduce((sum, drag) => sum + drag, 0);
  const left = drags.reduce((rest, drag) => (rest + drag) % 16, 0);
  const side = 128 + growth;
  const cells = Math.ceil((side - left) / 16);
  const walls = layer('IntGrid', {
    ...{ __cWid: cells, __cHei: cells, intGridCsv: Array(cells * cells).fill(0) },
    ...{ pxOffsetX: left, __pxTotalOffsetX: left + layerOffset },
    ...{ pxOffsetY: left, __pxTotalOffsetY: left + layerOffset },
    __tilesetDefUid: null,
  });
  const place = { worldX: movedBy - growth, worldY: movedBy - growth, pxWid: side, pxHei: side };
  const levels = [level('Cave', { ...place, layerInstances: [walls] })];
  const files = { 'game.ldtk': project({ levels, worldLayout, tilesets: [] }) };
  return join(folderWith(files), 'game.ldtk');
}

async function play(source, restore) {
  const { world } = await openTestWorld({ source, restore });
  const cave = world.zones.get('Cave');
  cave.pin();
  await world.settled();
  const diagonal = () => [56, 72, 88].map((at) => cave.valueAt(at, at));
  return { world, cave, diagonal };
}

async function savedAfter(drags) {
  const { world, cave } = await play(ldtk(fileAfter(drags)));
  cave.setValue(72, 72, 'IntGrid', 1);
  world.checkpoint();
  return world.snapshot();
}

test.each([
  [[], [12]],
  [[], [-12]],
  [[], [24, -16]],
  [[12], [7]],
  [[8], [-16]],
  [[8], [-16, 16]],
  [[12], []],
])('an edit that was made after drags of %j stays in place through %j', async (before, since) => {
  const source = ldtk(fileAfter([...before, ...since]));
  const { world, cave, diagonal } = await play(source, await savedAfter(before));
  expect(diagonal()).toEqual([0, 1, 0]);
  cave.setValue(72, 72, 'IntGrid', 2);
  cave.setValue(88, 88, 'IntGrid', 3);
  expect((await play(ldtk(fileAfter(before)), world.snapshot())).diagonal()).toEqual([0, 2, 3]);
  await world.respawn();
  expect(diagonal()).toEqual([0, 1, 0]);
});

test('an edit stays in place through a game that never loads its level, and in a baked one', async () => {
  const restore = await savedAfter([]);
  const { world } = await openTestWorld({ source: ldtk(fileAfter([12])), restore });
  const output = join(folderWith({}), 'baked');
  await bake(fileAfter([12, 14]), output);
  expect((await play(baked(output), world.snapshot())).diagonal()).toEqual([0, 1, 0]);
});

test('an edit moves with its layer when the author gives that an offset', async () => {
  const { diagonal } = await play(ldtk(fileAfter([], { layerOffset: 16 })), await savedAfter([]));
  expect(diagonal()).toEqual([0, 0, 1]);
});

test('a save that does not say where its cells began keeps their numbers', async () => {
  const saved = await savedAfter([12]);
  saved.zones['iid-Cave'].cellSizes.IntGrid = { width: 16, height: 16 };
  expect((await play(ldtk(fileAfter([12])), saved)).diagonal()).toEqual([0, 1, 0]);
});

test.each([
  ['is moved too', { movedBy: 320 }, {}],
  [
    'is in a linear layout',
    { worldLayout: 'LinearHorizontal' },
    { worldLayout: 'LinearHorizontal' },
  ],
])('an edit keeps to its tile through a small drag of a level that %s', async (_, now, then) => {
  const before = await play(ldtk(fileAfter([], then)));
  before.cave.setValue(72, 72, 'IntGrid', 1);
  const { cave } = await play(ldtk(fileAfter([12], now)), before.world.snapshot());
  const { x, y } = cave.origin;
  expect(cave.valueAt(x + 72 + 12, y + 72 + 12)).toBe(1);
});
