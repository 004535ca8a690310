import { join } from 'node:path';
import { ColliderDesc, init, Ray, RigidBodyDesc, World } from '@dimforge/rapier3d-compat';
import { seamless } from '../../src/node.ts';
import { rapier } from '../../src/physics/rapier/index.ts';
import { gltf } from '../../src/sources/gltf/node.ts';
import { openTestWorld } from './fake-source.js';
import { folderWith } from './folder.js';

await init();

export const FRAME_MS = 1000 / 60;

/** `hold(id)` keeps a zone's file from arriving, until what it returns is called. */
export async function openRapier(files, options, worldOptions) {
  const physics = new World({ x: 0, y: -10, z: 0 });
  const plugin = rapier(physics, options);
  const folder = folderWith(files);
  const reader = gltf(join(folder, 'world.json')).open();
  const gates = new Map();
  const zone = async (entry, ...rest) => (await gates.get(entry.id)) ?? reader.zone(entry, ...rest);
  const source = { open: () => ({ ...reader, zone }) };
  const policy = seamless({ detachDelayMs: 0 });
  const { world } = await openTestWorld({ source, policy, plugins: [plugin], ...worldOptions });

  function hold(id) {
    let release;
    gates.set(
      id,
      new Promise((resolve) => {
        release = resolve;
      }),
    );
    return release;
  }

  /** The height of what is solid under a point. */
  function groundAt(x, z) {
    world.update(FRAME_MS);
    const hit = physics.castRay(new Ray({ x, y: 50, z }, { x: 0, y: -1, z: 0 }), 99, true);
    return hit && Math.round(100 * (50 - hit.timeOfImpact)) / 100;
  }
  return { world, physics, plugin, folder, hold, groundAt };
}

export async function play(world, frames, onFrame, ms = FRAME_MS) {
  for (let frame = 0; frame < frames; frame++) {
    onFrame?.();
    world.update(ms);
    await new Promise(setImmediate);
  }
}

export function bodyAt(physics, desc, shape, [x, y, z]) {
  const body = physics.createRigidBody(desc.setTranslation(x, y, z));
  physics.createCollider(shape, body);
  return body;
}

export function ballAt(physics, ...place) {
  return bodyAt(physics, RigidBodyDesc.dynamic(), ColliderDesc.ball(0.5), place);
}

export function boxAt(physics, half, ...place) {
  return bodyAt(physics, RigidBodyDesc.dynamic(), ColliderDesc.cuboid(half, half, half), place);
}

/** `walk(x, z)` asks for a move and a fall, and takes an observer of no size along. */
export function characterAt({ world, physics }, [x, y, z], given) {
  const standing = RigidBodyDesc.kinematicPositionBased();
  const body = bodyAt(physics, standing, ColliderDesc.capsule(0.6, 0.3), [x, y, z]);
  const controller = physics.createCharacterController(0.02);
  const observer = given ?? world.observe({ x, y, z, width: 0, height: 0, depth: 0 });
  function walk(right, ahead) {
    const { x, y, z } = body.translation();
    observer.moveTo(x, y, z);
    const fall = controller.computedGrounded() ? 0.001 : 0.05;
    controller.computeColliderMovement(body.collider(0), { x: right, y: -fall, z: ahead });
    const step = controller.computedMovement();
    body.setNextKinematicTranslation({ x: x + step.x, y: y + step.y, z: z + step.z });
  }
  return { body, observer, walk };
}

export async function playUntilAttached(world, id) {
  while (world.zones.get(id).state !== 'attached') await play(world, 1);
}
