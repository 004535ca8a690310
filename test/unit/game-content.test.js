import { expect, test } from 'vitest';
import { check } from '../../src/tools/check/check.ts';

test.each([
  ['summer.world', 81],
  ['winter.ldtk', 25],
  ['crypt.rooms.json', 8],
  ['manor', 6],
])("check finds nothing wrong with the game's %s", async (name, count) => {
  const { zones, problems } = await check(`examples/game/public/${name}`);
  expect(problems).toEqual([]);
  expect(zones).toHaveLength(count);
});
