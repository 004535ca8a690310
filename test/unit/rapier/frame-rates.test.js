import { ColliderDesc, IntegrationParameters, RigidBodyDesc } from '@dimforge/rapier3d-compat';
import { describe, expect, test, vi } from 'vitest';
import { personIn, rooms3d } from '../../support/gltf.js';
import { bodyAt, characterAt, openRapier, play } from '../../support/rapier.js';

async function openRoom() {
  const game = await openRapier(rooms3d([1, 1, 1]));
  game.world.observe(personIn(0, 0, 0));
  await game.world.settled();
  return game;
}

describe.each([30, 60, 144])('at %i frames a second', (rate) => {
  test.each(['y', 'z'])('a platform carries a character along %s', async (axis) => {
    const game = await openRoom();
    const deck = ColliderDesc.cuboid(3, 0.1, 3);
    const platform = bodyAt(game.physics, RigidBodyDesc.kinematicPositionBased(), deck, [5, 1, 4]);
    const { body, walk } = characterAt(game, [5, 2.02, 4]);
    await play(game.world, 5, () => walk(0, 0), 1000 / rate);
    function ride() {
      const at = platform.translation();
      platform.setNextKinematicTranslation({ ...at, [axis]: at[axis] + 1 / rate });
      walk(0, 0);
    }
    await play(game.world, rate, ride, 1000 / rate);
    const moved = { y: body.translation().y - 2.02, z: body.translation().z - 4 };
    expect(Math.abs(moved[axis] - 1)).toBeLessThan(0.1);
  });
});

test('steps keep the length that the game gave last, which it gets back at the end', async () => {
  const { world, physics } = await openRoom();
  const step = vi.spyOn(physics, 'step');
  function stepsIn(ms) {
    step.mockClear();
    world.update(ms);
    return step.mock.calls.length;
  }
  expect([5, 50, 5000, 50].map(stepsIn)).toEqual([1, 3, 8, 3]);
  physics.timestep = 0.01;
  expect([50, 50].map(stepsIn)).toEqual([5, 5]);
  expect(physics.timestep).toBeCloseTo(0.05, 5);
  world.dispose();
  expect(physics.timestep).toBeCloseTo(0.01, 5);
});

test('a timestep that the game reads and puts back leaves the length of the steps', async () => {
  const { world, physics } = await openRoom();
  world.update(100);
  const { timestep } = physics;
  physics.timestep = 0;
  physics.timestep = timestep;
  const step = vi.spyOn(physics, 'step');
  world.update(100);
  expect(step).toHaveBeenCalledTimes(6);
});

test('steps follow integration parameters that the game has replaced', async () => {
  const { world, physics } = await openRoom();
  world.update(100);
  physics.integrationParameters = new IntegrationParameters();
  world.update(5);
  expect(physics.timestep).toBeCloseTo(0.005, 5);
});
