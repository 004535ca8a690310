import type { World as RapierWorld, RigidBody } from '@dimforge/rapier3d-compat';
import { boxAt, centreOf, distanceTo, touches } from '../../base/geometry.ts';
import type { Observer, Point, World, Zone } from '../../core.ts';
import { leaningOn, type Swept } from './leaning.ts';
import { indexObservers } from './observer-index.ts';
import { isLeaving, movesByPosition, sweepOf } from './sweep.ts';

/** A zone stays pinned for this much game time after a body last needed it. */
const PIN_MS = 1000;

interface Pin {
  readonly unpin: () => void;
  /** Whose body needed it last. */
  readonly observer: Observer;
  leftMs: number;
}

/** Keeps still the bodies that would touch a zone whose colliders are not there. */
export class Guard {
  readonly #physics: RapierWorld;
  readonly #world: World;
  readonly #held = new Set<RigidBody>();
  readonly #pins = new Map<Zone, Pin>();
  /** Where each dynamic body was after the last step in which it took part. */
  readonly #lastSeen = new WeakMap<RigidBody, { space: string | undefined; at: Point }>();

  constructor(physics: RapierWorld, world: World) {
    this.#physics = physics;
    this.#world = world;
    world.on('travelled', (_to, _from, moved) => this.#unpin(({ observer }) => observer === moved));
    world.on('exited', () => this.#unpin(({ observer }) => observer.isWithdrawn));
    world.on('restored', () => this.#unpin(() => true));
  }

  isHeld(body: RigidBody): boolean {
    return this.#held.has(body);
  }

  /** `solid` are the zones whose colliders Rapier has seen. */
  beforeStep(space: string | undefined, solid: ReadonlySet<Zone>): void {
    const observersAt = indexObservers(this.#world, space);
    const paused: Swept[] = [];
    const players: Swept[] = [];
    const others: Swept[] = [];
    for (const body of this.#held) if (!body.isValid()) this.#held.delete(body);
    this.#physics.forEachRigidBody((body) => {
      if (body.isFixed() || !(body.isEnabled() || this.#held.has(body))) return;
      const sweep = sweepOf(body, this.#physics.timestep);
      const observers = observersAt(sweep);
      const isPlayer = observers.some((observer) => touches(sweep, boxAt(centreOf(observer))));
      // A player may change storeys without being moved.
      if (isPlayer) this.#lastSeen.delete(body);
      if (this.#isElsewhere(body, space)) {
        this.#setHeld(body, true);
        return;
      }
      const zones = this.#world.zonesAt({ ...sweep, space });
      // A held player would never reach a trigger that begins further in than the zone's ground.
      const present = observers.find(({ isWithdrawn }) => !isWithdrawn);
      if (present) this.#pin(zones, present);
      const isInTheWay = (zone: Zone) => !solid.has(zone) && !isLeaving(body, zone.bounds);
      const isBlocked = zones.some(isInTheWay);
      if (isBlocked && !movesByPosition(body)) paused.push({ body, sweep });
      if (isPlayer) players.push({ body, sweep });
      if (isBlocked || isPlayer) this.#setHeld(body, isBlocked);
      else others.push({ body, sweep });
    });
    const leaning = leaningOn(paused, others, players);
    for (const other of others) this.#setHeld(other.body, leaning.has(other));
  }

  afterSteps(space: string | undefined): void {
    this.#physics.forEachRigidBody((body) => {
      if (body.isDynamic() && !this.#isElsewhere(body, space))
        this.#lastSeen.set(body, { space, at: body.translation() });
    });
  }

  /** Lets go of the pins that no body has needed for a while. */
  age(ms: number): void {
    for (const pin of this.#pins.values()) pin.leftMs -= ms;
    this.#unpin(({ leftMs, observer }) => leftMs <= 0 || observer.isWithdrawn);
  }

  dispose(): void {
    for (const body of this.#held) if (body.isValid()) this.#setHeld(body, false);
  }

  /** A body stays in its space, whose ground is now off, unless the game has moved it since. */
  #isElsewhere(body: RigidBody, space: string | undefined): boolean {
    const last = this.#lastSeen.get(body);
    if (!last || last.space === space || !body.isDynamic()) return false;
    return distanceTo(boxAt(last.at), body.translation()) === 0;
  }

  #pin(zones: readonly Zone[], observer: Observer): void {
    for (const zone of zones) {
      const unpin = this.#pins.get(zone)?.unpin ?? zone.pin('attached');
      this.#pins.set(zone, { unpin, observer, leftMs: PIN_MS });
    }
  }

  #unpin(isDone: (pin: Pin) => boolean): void {
    for (const [zone, pin] of this.#pins) {
      if (!isDone(pin)) continue;
      pin.unpin();
      this.#pins.delete(zone);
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
