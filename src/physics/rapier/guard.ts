import {
  type Collider,
  type World as RapierWorld,
  type RigidBody,
  RigidBodyType,
} from '@dimforge/rapier3d-compat';
import { type Box, boxAt, distanceTo, inflate, touches, union } from '../../base/geometry.ts';
import type { Point, World, Zone } from '../../core.ts';

/** A zone stays pinned for this much game time after a body last needed it. */
const PIN_MS = 1000;

/** For a shape with no simple size, such as a hull, and for what gravity adds within a step. */
const UNKNOWN_RADIUS = 1;
const MARGIN = 0.1;

/** Keeps still the bodies that would touch a zone whose colliders are not there. */
export class Guard {
  readonly #physics: RapierWorld;
  readonly #world: World;
  readonly #held = new Set<RigidBody>();
  readonly #pins = new Map<Zone, { readonly unpin: () => void; leftMs: number }>();

  constructor(physics: RapierWorld, world: World) {
    this.#physics = physics;
    this.#world = world;
  }

  isHeld(body: RigidBody): boolean {
    return this.#held.has(body);
  }

  /** `solid` are the zones whose colliders Rapier has seen. */
  beforeStep(space: string | undefined, solid: ReadonlySet<Zone>): void {
    const observers = [...this.#world.observers].filter((observer) => observer.space === space);
    for (const body of this.#held) if (!body.isValid()) this.#held.delete(body);
    this.#physics.forEachRigidBody((body) => {
      if (body.isFixed() || !(body.isEnabled() || this.#held.has(body))) return;
      const sweep = sweepOf(body, this.#physics.timestep);
      const zones = this.#world.zonesAt({ ...sweep, space });
      // A held player would never reach a trigger that begins further in than the zone's ground.
      if (observers.some((observer) => touches(observer, sweep))) this.#pin(zones);
      this.#setHeld(body, !zones.every((zone) => solid.has(zone)));
    });
  }

  /** Lets go of the pins that no body has needed for a while. */
  age(ms: number): void {
    for (const [zone, pin] of this.#pins) {
      pin.leftMs -= ms;
      if (pin.leftMs > 0) continue;
      pin.unpin();
      this.#pins.delete(zone);
    }
  }

  dispose(): void {
    for (const body of this.#held) if (body.isValid()) this.#setHeld(body, false);
  }

  #pin(zones: readonly Zone[]): void {
    for (const zone of zones) {
      const unpin = this.#pins.get(zone)?.unpin ?? zone.pin('attached');
      this.#pins.set(zone, { unpin, leftMs: PIN_MS });
    }
  }

  #setHeld(body: RigidBody, isHeld: boolean): void {
    const wasHeld = this.#held.delete(body);
    if (isHeld) this.#held.add(body);
    if (movesByPosition(body)) {
      if (isHeld) body.setNextKinematicTranslation(body.translation());
    } else if (isHeld !== wasHeld) {
      // It keeps its velocity for when it goes on.
      body.setEnabled(!isHeld);
    }
  }
}

function movesByPosition(body: RigidBody): boolean {
  return body.bodyType() === RigidBodyType.KinematicPositionBased;
}

/** All that a body may touch where the next step takes it, and on the way. */
function sweepOf(body: RigidBody, seconds: number): Box {
  const from = body.translation();
  const { x, y, z } = body.linvel();
  const ahead = { x: from.x + x * seconds, y: from.y + y * seconds, z: from.z + z * seconds };
  const to = movesByPosition(body) ? body.nextTranslation() : ahead;
  let radius = 0;
  for (let index = 0; index < body.numColliders(); index++) {
    radius = Math.max(radius, reachOf(body.collider(index), from));
  }
  return inflate(union([boxAt(from), boxAt(to)]), radius + MARGIN);
}

function reachOf(collider: Collider, from: Point): number {
  const size = collider.shape as { radius?: number; halfHeight?: number; halfExtents?: Point };
  const { radius = 0, halfHeight = 0, halfExtents: half = { x: 0, y: 0 } } = size;
  const own = radius + halfHeight + Math.hypot(half.x, half.y, half.z ?? 0);
  return distanceTo(boxAt(from), collider.translation()) + (own || UNKNOWN_RADIUS);
}
