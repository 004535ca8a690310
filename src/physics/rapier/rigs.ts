import type { World as RapierWorld, RigidBody } from '@dimforge/rapier3d-compat';

/** Bodies that joints make one thing, as a lorry's frame and wheels are. */
export type Rig = ReadonlySet<RigidBody>;

/** The rig of each body that is in one. */
export type Rigs = ReadonlyMap<RigidBody, Rig>;

export function rigsIn(physics: RapierWorld): Rigs {
  const rigs = new Map<RigidBody, Set<RigidBody>>();
  const rigOf = (body: RigidBody) => rigs.get(body) ?? new Set([body]);

  function join(a: RigidBody, b: RigidBody): void {
    const [first, second] = [rigOf(a), rigOf(b)];
    if (first === second) return;
    const [larger, smaller] = first.size < second.size ? [second, first] : [first, second];
    for (const part of [a, b, ...smaller]) rigs.set(part, larger.add(part));
  }

  physics.impulseJoints.forEach((joint) => {
    const [a, b] = [joint.body1(), joint.body2()];
    // Two doors on one wall do not pull on each other.
    if (a.isDynamic() && b.isDynamic()) join(a, b);
  });
  if (physics.multibodyJoints.len() > 0) forEachLinkedPair(physics, join);
  return rigs;
}

/** Rapier does not tell a multibody joint's bodies, only a body's joints. */
function forEachLinkedPair(
  physics: RapierWorld,
  visit: (a: RigidBody, b: RigidBody) => void,
): void {
  const firstEnds = new Map<number, RigidBody>();
  physics.forEachRigidBody((body) => {
    physics.multibodyJoints.forEachJointHandleAttachedToRigidBody(body.handle, (joint) => {
      const other = firstEnds.get(joint);
      if (other) visit(other, body);
      else firstEnds.set(joint, body);
    });
  });
}
