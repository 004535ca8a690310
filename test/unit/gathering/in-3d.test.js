import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Gatherer, gathering } from '../../../src/gathering/index.ts';
import { gltf } from '../../../src/sources/gltf/node.ts';
import { openTestWorld } from '../../support/fake-source.js';
import { folderWith } from '../../support/folder.js';
import { cube, personIn, rooms3d } from '../../support/gltf.js';

const drawn = (name, translation, props) => ({
  name,
  extras: { class: name, ...props },
  translation,
  box: cube(0.5),
});

/** The tree and the base differ only in z, which routes know nothing of. */
async function camp(foragerProps) {
  const forager = drawn('Forager', [5, 1, 5], foragerProps);
  const nodes = [drawn('Base', [2, 1, 1]), drawn('Tree', [2, 1, 9]), forager];
  const source = gltf(join(folderWith(rooms3d([1, 1, 1], () => ({ nodes }))), 'world.json'));
  const work = gathering();
  const { world, errors } = await openTestWorld({ source, plugins: [work] });
  world.observe(personIn(0, 0, 0));
  await world.settled();
  const pass = async () => {
    world.update(20_000);
    await world.settled();
  };
  return { work, errors, pass, forager: world.entity('0,0,0#Forager') };
}

test('a gatherer that would walk by itself in 3D is reported, and stays where it is', async () => {
  const { work, errors, pass, forager } = await camp();
  await pass();
  expect(errors.splice(0).map(({ message }) => message)).toEqual([
    expect.stringMatching(/0,0,0#Forager.*3D.*steered/),
  ]);
  expect(forager).toMatchObject({ x: 5, y: 1, z: 5 });
  expect(work.stock().wood).toBe(0);
});

test('a steered one harvests and deposits by contact in 3D, and stays steered', async () => {
  const { work, errors, pass, forager } = await camp({ steered: true });
  forager.moveTo(2, 1, 8.5);
  await pass();
  expect(work.stock().wood).toBe(0);
  forager.moveTo(2, 1, 1.5);
  await pass();
  expect(work.stock().wood).toBe(6);
  expect(errors).toEqual([]);

  forager.get(Gatherer).steered = false;
  await pass();
  expect(errors.splice(0)).toHaveLength(1);
  expect(forager.get(Gatherer).steered).toBe(true);
});
