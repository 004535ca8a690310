import {
  type World as RapierWorld,
  type RigidBody,
  RigidBodyDesc,
} from '@dimforge/rapier3d-compat';
import { usageError } from '../../base/errors.ts';
import { firstSpaceOf } from '../../base/first-space.ts';
import { partOf } from '../../content/accessor.ts';
import type { Job, World, Zone } from '../../core.ts';
import { addColliders } from './colliders.ts';
import { Guard } from './guard.ts';
import { spreadMoves } from './kinematic-moves.ts';
import type { RapierOptions, RapierPhysics } from './rapier-physics.ts';
import { Timestep } from './timestep.ts';
import { Triangles } from './triangles.ts';

export class RunningPhysics implements RapierPhysics {
  space: string | undefined;
  readonly #physics: RapierWorld;
  readonly #options: RapierOptions;
  readonly #timestep: Timestep;
  readonly #bodies = new Map<Zone, RigidBody>();
  /** Zones that have been switched on for a step. Until then no query of Rapier's finds them. */
  readonly #solid = new Set<Zone>();
  #world: World | undefined;
  #guard: Guard | undefined;

  constructor(physics: RapierWorld, options: RapierOptions) {
    this.#physics = physics;
    this.#options = options;
    this.#timestep = new Timestep(physics);
  }

  bodyOf(zone: Zone): RigidBody | undefined {
    return this.#bodies.get(zone);
  }

  isHeld(body: RigidBody): boolean {
    return this.#guard?.isHeld(body) ?? false;
  }

  start(world: World): void {
    if (this.#world) throw usageError('a plugin serves one world; call rapier() again for another');
    this.#world = world;
    this.#guard = new Guard(this.#physics, world);
  }

  *prepare(zone: Zone): Job {
    const { x, y, z = 0 } = zone.origin;
    const unseen = RigidBodyDesc.fixed().setTranslation(x, y, z).setEnabled(false);
    const body = this.#physics.createRigidBody(unseen);
    this.#bodies.set(zone, body);
    zone.scope.deferJob(() => this.#remove(zone, body));
    const model = zone.content?.model;
    if (!model) return;
    const triangles = new Triangles(partOf(model, 0), zone.file, this.#options);
    yield* addColliders(model, triangles, body, this.#physics);
  }

  attach(zone: Zone): void {
    this.#switch(zone, this.#space);
  }

  detach(zone: Zone): void {
    this.#switch(zone, this.#space);
  }

  update(ms: number): void {
    if (ms === 0 || this.#isFreed) return;
    const physics = this.#physics;
    const space = this.#space;
    const switchedOn = [...this.#bodies.keys()].filter((zone) => this.#switch(zone, space));
    const taken = this.#timestep.divide(ms);
    this.#guard?.beforeSteps(space, ms);
    const moveBy = taken > 1 ? spreadMoves(physics) : undefined;
    for (let step = 1; step <= taken; step++) {
      moveBy?.(step / taken);
      this.#guard?.beforeStep(space, this.#solid);
      physics.step(this.#options.events);
      this.#guard?.afterStep();
    }
    this.#timestep.afterSteps(taken);
    this.#guard?.afterSteps(space);
    for (const zone of switchedOn) this.#solid.add(zone);
  }

  dispose(): void {
    if (this.#isFreed) return;
    this.#guard?.dispose();
    this.#timestep.dispose();
  }

  get #space(): string | undefined {
    return this.space ?? (this.#world && firstSpaceOf(this.#world));
  }

  /** A game may free Rapier's world before it disposes of this one, or in its last update. */
  get #isFreed(): boolean {
    return !this.#physics.bodies;
  }

  /** Returns whether the zone's colliders are on. */
  #switch(zone: Zone, space: string | undefined): boolean {
    const isOn = zone.state === 'attached' && zone.space === space;
    const body = this.#isFreed ? undefined : this.#bodies.get(zone);
    if (body && body.isEnabled() !== isOn) body.setEnabled(isOn);
    if (!isOn) this.#solid.delete(zone);
    return isOn;
  }

  *#remove(zone: Zone, body: RigidBody): Job {
    this.#bodies.delete(zone);
    while (!this.#isFreed && body.numColliders() > 0) {
      this.#physics.removeCollider(body.collider(body.numColliders() - 1), false);
      yield;
    }
    if (!this.#isFreed) this.#physics.removeRigidBody(body);
  }
}
