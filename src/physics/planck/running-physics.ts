import { Emitter } from '../../base/emitter.ts';
import { usageError } from '../../base/errors.ts';
import {
  type Entity,
  followSolids,
  type Job,
  type Solids,
  type World,
  type Zone,
} from '../../core.ts';
import { Bridges } from './bridges.ts';
import { tilesCollider } from './collider.ts';
import { Collisions } from './collisions.ts';
import { EntitiesInPlay } from './entities-in-play.ts';
import { EntityPhysics } from './entity-physics.ts';
import type { Collision, Physics, PhysicsEvents, PhysicsOptions } from './physics.ts';
import { Spaces } from './spaces.ts';
import { touchingAmong } from './touches.ts';

/** More game time in one update is dropped, or a slow frame would make the next one slower. */
const MOST_MS = 250;
/** Sums of fractional milliseconds are not exact. */
const NOISE_MS = 1e-6;

export class RunningPhysics implements Physics {
  readonly pixelsPerMetre: number;
  readonly #stepMs: number;
  readonly #spaces: Spaces;
  readonly #solids = new Set<Solids>();
  readonly #entities = new EntitiesInPlay();
  readonly #bridges = new Bridges();
  readonly #report = (error: unknown) => this.#world?.report(error);
  readonly #events = new Emitter<PhysicsEvents>(this.#report);
  readonly #collisions = new Collisions((name, collision) => {
    collision.entity.emit(name, collision);
    this.#events.emit(name, collision);
  });
  #world: World | undefined;
  /** The last step ends this far after the world's clock, so entities are shown with no lag. */
  #aheadMs = 0;

  constructor({ gravity, pixelsPerMetre = 32, stepMs = 1000 / 60 }: PhysicsOptions) {
    for (const [name, value] of Object.entries({ pixelsPerMetre, stepMs })) {
      if (Number.isFinite(value) && value > 0) continue;
      throw usageError(`${name} must be a number above 0, not ${value}`);
    }
    this.pixelsPerMetre = pixelsPerMetre;
    this.#stepMs = stepMs;
    this.#spaces = new Spaces(gravity, { pixelsPerMetre, stepMs, report: this.#report });
  }

  collisionsOf: Physics['collisionsOf'] = (entity) => this.#collisions.of(entity);
  worldOf: Physics['worldOf'] = (space) => this.#spaces.byName.get(space)?.world;
  on: Physics['on'] = (name, listener) => this.#events.on(name, listener);

  bodyOf(entity: Entity): ReturnType<Physics['bodyOf']> {
    const physics = this.#entities.get(entity);
    physics?.updateBody();
    return physics?.moving?.body;
  }

  start(world: World): void {
    if (this.#world) throw usageError('each world needs a planck() of its own');
    this.#world = world;
    world.on('restored', () => {
      this.#aheadMs = 0;
      this.#bridges.unpinAll();
    });
  }

  *prepare(zone: Zone): Job {
    const space = this.#spaces.take(zone.space);
    zone.scope.defer(() => this.#spaces.release(space));
    const collider = tilesCollider(zone);
    const solids = yield* followSolids(zone, (shape) => space.addSolid(shape, collider));
    this.#solids.add(solids);
    zone.scope.defer(() => this.#solids.delete(solids));
    this.#entities.watch(zone);
  }

  attach(zone: Zone): void {
    this.#spaces.byName.get(zone.space)?.wakeOn(zone);
  }

  detach(zone: Zone): void {
    this.#spaces.byName.get(zone.space)?.wakeOn(zone);
    for (const entity of zone.entities) this.#collisions.endAllOf(entity);
  }

  spawn(entity: Entity): void {
    const physics = new EntityPhysics(entity, this.#spaces);
    this.#entities.add(physics);
    physics.follow();
  }

  despawn(entity: Entity): void {
    this.#collisions.endAllOf(entity);
    const physics = this.#entities.get(entity);
    if (!physics) return;
    physics.dispose();
    this.#entities.delete(physics);
  }

  update(ms: number): void {
    this.#aheadMs -= Math.min(ms, MOST_MS);
    while (this.#aheadMs < -NOISE_MS) {
      this.#aheadMs += this.#stepMs;
      this.#step();
    }
    const share = this.#aheadMs < NOISE_MS ? 1 : 1 - this.#aheadMs / this.#stepMs;
    for (const { moving } of this.#entities) moving?.interpolate(share);
  }

  /** Listeners run after planck has finished, so they may change anything. */
  #step(): void {
    for (const solids of this.#solids) solids.update();
    this.#entities.review();
    for (const physics of this.#entities) physics.follow();
    this.#bridges.review(this.#spaces.byName.values(), this.#entities);
    for (const space of this.#spaces.byName.values()) space.step();
    for (const { moving } of this.#entities) moving?.pull();
    this.#collisions.replace(this.#findCollisions());
  }

  *#findCollisions(): Generator<Collision> {
    for (const space of this.#spaces.byName.values()) yield* space.blocks.take();
    for (const inSpace of this.#touchableBySpace()) yield* touchingAmong(inSpace);
  }

  #touchableBySpace(): Iterable<readonly Entity[]> {
    const bySpace = new Map<string, Entity[]>();
    for (const physics of this.#entities) {
      if (!physics.isTouchable()) continue;
      const { entity } = physics;
      const inSpace = bySpace.get(entity.zone.space) ?? [];
      bySpace.set(entity.zone.space, inSpace);
      inSpace.push(entity);
    }
    return bySpace.values();
  }
}
