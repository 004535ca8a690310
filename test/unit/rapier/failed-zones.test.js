import { ColliderDesc, RigidBodyDesc } from '@dimforge/rapier3d-compat';
import { expect, test } from 'vitest';
import { writeFiles } from '../../support/folder.js';
import { personIn, rooms3d } from '../../support/gltf.js';
import { ballAt, characterAt, openRapier, play } from '../../support/rapier.js';

test('a zone that has failed is a wall, which a character beside it can walk away from', async () => {
  const { world, physics } = await openRapier({ ...rooms3d([1, 1, 2]), '0,0,1.glb': 'broken' });
  const desc = RigidBodyDesc.kinematicPositionBased().setTranslation(5, 1.15, 9.5);
  const body = physics.createRigidBody(desc);
  physics.createCollider(ColliderDesc.capsule(0.6, 0.3), body);
  world.observe(personIn(0, 0, 0));
  await world.settled();
  // With no controller it sinks into any wall, but its middle stays outside.
  async function walk(step) {
    const at = () => body.translation();
    await play(world, 20, () => body.setNextKinematicTranslation({ ...at(), z: at().z + step }));
    return at().z;
  }
  expect([await walk(0.1), await walk(-0.1)]).toEqual([expect.closeTo(9.9), expect.closeTo(7.9)]);
});

test('a character slides along a zone that has failed, and goes in once it is mended', async () => {
  const files = rooms3d([1, 1, 2]);
  const game = await openRapier({ ...files, '0,0,1.glb': 'broken' });
  const { body, walk } = characterAt(game, [2, 1.12, 9]);
  await game.world.settled();
  await play(game.world, 60, () => walk(0.1, 0.1));
  const { x, z } = body.translation();
  expect([x, z]).toEqual([expect.closeTo(7.7, 0), expect.closeTo(9.68, 1)]);

  writeFiles(game.folder, { '0,0,1.glb': files['0,0,1.glb'] });
  game.world.zones.get('0,0,1').reload();
  await game.world.settled();
  await play(game.world, 30, () => walk(0, 0.1));
  expect(body.translation().z).toBeGreaterThan(12);
});

test('a character that lands on flat ground that has failed can walk back', async () => {
  const flat = { triggers: [{ min: [0, 0.2, 0], max: [10, 0.2, 10] }] };
  const files = rooms3d([1, 1, 2], (id) => id === '0,0,1' && flat);
  const game = await openRapier({ ...files, '0,0,1.glb': 'broken' });
  const { body, walk } = characterAt(game, [5, 2.5, 9]);
  await game.world.settled();
  await play(game.world, 40, () => walk(0, 0.1));
  await play(game.world, 60, () => walk(0, -0.1));
  const { y, z } = body.translation();
  expect([y, z]).toEqual([expect.closeTo(1.12, 1), expect.closeTo(7, 0)]);
});

test('a ball that is thrown at a zone that has failed falls down beside it', async () => {
  const { world, physics } = await openRapier({ ...rooms3d([1, 1, 2]), '0,0,1.glb': 'broken' });
  world.observe(personIn(0, 0, 0));
  await world.settled();
  const ball = ballAt(physics, 5, 3, 8);
  ball.setLinvel({ x: 0, y: 0, z: 20 }, true);
  await play(world, 90);
  expect(ball.translation().y).toBeCloseTo(0.7, 1);
  expect(ball.translation().z).toBeLessThan(9.6);
  world.dispose();
  expect(physics.colliders.len()).toBe(1);
});
