import type { World as RapierWorld, RigidBody } from '@dimforge/rapier3d-compat';
import { boxAt, centreOf, distanceTo, touches } from '../../base/geometry.ts';
import type { Observer, Point, World, Zone } from '../../core.ts';
import { AwaitedZones } from './awaited-zones.ts';
import { Holds } from './holds.ts';
import { waitingWith } from './leaning.ts';
import { indexObservers } from './observer-index.ts';
import { Reaches } from './reaches.ts';
import { type Rig, rigsIn } from './rigs.ts';
import { destinationOf, isLeaving, type Swept } from './sweep.ts';
import { Walls } from './walls.ts';

/** A zone stays pinned for this much game time after a body last needed it. */
const PIN_MS = 1000;

interface Pin {
  readonly unpin: () => void;
  /** Whose body needed it last. */
  readonly observer: Observer;
  leftMs: number;
}

/** A body in a rig, with the zones that it may touch and an observer that it is near. */
interface Part {
  readonly rig: Rig;
  readonly zones: readonly Zone[];
  readonly observer: Observer | undefined;
}

/** Keeps still the bodies that would touch a zone whose colliders are not there. */
export class Guard {
  readonly #physics: RapierWorld;
  readonly #world: World;
  readonly #holds = new Holds();
  readonly #reaches: Reaches;
  readonly #awaited: AwaitedZones;
  readonly #walls: Walls;
  readonly #pins = new Map<Zone, Pin>();
  /** The bodies that were at an observer's centre in the last step in which they took part. */
  readonly #players = new WeakSet<RigidBody>();
  /** Where each dynamic body was after the last step in which it took part. */
  readonly #lastSeen = new WeakMap<RigidBody, { space: string | undefined; at: Point }>();

  constructor(physics: RapierWorld, world: World) {
    this.#physics = physics;
    this.#world = world;
    this.#walls = new Walls(physics);
    this.#reaches = new Reaches(physics, world);
    this.#awaited = new AwaitedZones(world);
    world.on('travelled', (_to, _from, moved) => this.#unpin(({ observer }) => observer === moved));
    world.on('exited', () => this.#unpin(({ observer }) => observer.isWithdrawn));
    world.on('restored', () => this.#unpin(() => true));
  }

  isHeld(body: RigidBody): boolean {
    return this.#holds.has(body);
  }

  /** Lets go of the pins and walls that are no longer needed. */
  beforeSteps(space: string | undefined, ms: number): void {
    for (const pin of this.#pins.values()) pin.leftMs -= ms;
    this.#unpin(({ leftMs, observer }) => leftMs <= 0 || observer.isWithdrawn);
    this.#walls.beforeUpdate(space);
  }

  /** `solid` are the zones whose colliders Rapier has seen. */
  beforeStep(space: string | undefined, solid: ReadonlySet<Zone>): void {
    const observersAt = indexObservers(this.#world, space);
    const blocked: Swept[] = [];
    const players: Swept[] = [];
    const free: Swept[] = [];
    const rigs = rigsIn(this.#physics);
    const parts: Part[] = [];
    this.#holds.beforeStep();
    this.#physics.forEachRigidBody((body) => {
      if (body.isFixed() || !(body.isEnabled() || this.#holds.has(body))) return;
      const reach = this.#reaches.of(body, space, solid);
      const { sweep, zones } = reach;
      const swept = { body, sweep };
      const observers = observersAt(sweep);
      const watcher = observers.find((observer) => touches(sweep, boxAt(centreOf(observer))));
      const isPlayer = watcher !== undefined;
      // A player may change storeys without being moved, but takes along nothing that it walks through.
      if (isPlayer && this.#players.has(body)) this.#lastSeen.delete(body);
      if (this.#isElsewhere(body, space)) {
        this.#holds.hold(body);
        return;
      }
      if (isPlayer) this.#players.add(body);
      else this.#players.delete(body);
      const awaited = this.#awaited.of(body, reach, watcher, this.isHeld(body));
      // A held player would never reach a trigger that begins further in than the zone's ground.
      const present = observers.find(({ isWithdrawn }) => !isWithdrawn);
      if (present) this.#pin([...zones, ...awaited], present);
      const rig = rigs.get(body);
      if (rig) parts.push({ rig, zones, observer: present });
      for (const zone of zones) this.#walls.raiseIfFailed(zone);
      const absent = zones.filter((zone) => !solid.has(zone));
      const isBlocked = awaited.length > 0 || absent.some((zone) => this.#isInTheWay(zone, swept));
      if (!isBlocked && absent.some((zone) => !this.#walls.has(zone))) this.#holds.turnBack(body);
      (isBlocked ? blocked : free).push(swept);
      if (isPlayer) players.push(swept);
    });
    this.#pinWholeRigs(parts);
    const waiting = waitingWith(rigs, blocked, free, players, this.#holds);
    for (const { body } of waiting) this.#holds.hold(body);
    for (const swept of free) if (!waiting.has(swept)) this.#holds.release(swept.body);
  }

  afterStep(): void {
    this.#holds.afterStep();
  }

  afterSteps(space: string | undefined): void {
    this.#physics.forEachRigidBody((body) => {
      if (body.isDynamic() && !this.#isElsewhere(body, space))
        this.#lastSeen.set(body, { space, at: body.translation() });
    });
  }

  dispose(): void {
    this.#holds.dispose();
    this.#walls.dispose();
  }

  #isInTheWay(zone: Zone, swept: Swept): boolean {
    const { body } = swept;
    const { timestep } = this.#physics;
    if (!this.#walls.has(zone)) return !isLeaving(swept, timestep, zone.bounds);
    // A wall stops neither what is inside it already, nor a kinematic body that has no controller.
    const at = body.isKinematic() ? destinationOf(body, timestep) : body.translation();
    return distanceTo(zone.bounds, at) === 0;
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

  /** A rig waits for all its parts, so one that is near an observer needs the ground of all. */
  #pinWholeRigs(parts: readonly Part[]): void {
    const nearObservers = parts.filter(({ observer }) => observer);
    const observers = new Map(nearObservers.map(({ rig, observer }) => [rig, observer]));
    for (const { rig, zones, observer } of parts) {
      const another = observers.get(rig);
      if (another && !observer) this.#pin(zones, another);
    }
  }

  #unpin(isDone: (pin: Pin) => boolean): void {
    for (const [zone, pin] of this.#pins) {
      if (!isDone(pin)) continue;
      pin.unpin();
      this.#pins.delete(zone);
    }
  }
}
