import { Group } from 'three';
import { toZonekitError } from '../../base/errors.ts';
import { Scope } from '../../base/scope.ts';
import type { Entity, Job, World, Zone } from '../../core.ts';
import type { Builder, Order } from './builder.ts';
import { readOwnModel } from './model-file.ts';
import { Retries } from './retries.ts';
import { setShown } from './scenery.ts';

interface Figure {
  readonly group: Group;
  readonly scope: Scope;
}

/** The objects that stand for entities. Each lasts as long as its entity, wherever that goes. */
export class Figures {
  readonly #world: World;
  readonly #builder: Builder;
  readonly #root: Group;
  readonly #figures = new Map<Entity, Figure>();
  /** Those that still lack their node, with the zone whose load is to make it. */
  readonly #waiting = new Map<Entity, Zone>();
  /** Those that are made apart from any load, until the first try at it has ended. */
  readonly #makingAlone = new Set<Entity>();
  /** Those whose end the world will tell of: not a zone's own, nor one that goes before its first update. */
  readonly #announced = new WeakSet<Entity>();
  /** Those whose zone's file could not be downloaded. */
  readonly #retries = new Retries<Entity>();

  constructor(world: World, builder: Builder, root: Group) {
    this.#world = world;
    this.#builder = builder;
    this.#root = root;
  }

  groupOf(entity: Entity): Group {
    if (isGone(entity) && !this.#figures.has(entity)) return new Group();
    const { group } = this.#figureOf(entity);
    // A camera that follows the group asks before the frame is drawn.
    group.position.set(entity.x, entity.y, entity.z);
    return group;
  }

  add(entity: Entity): void {
    this.#announced.add(entity);
    if (!entity.look.object.node) return;
    const { zone } = entity;
    // Content is there only for a hook of the zone's own load, which prepares the view next.
    if (zone.status !== 'loading' || !zone.content) {
      this.#startAlone(entity);
      return;
    }
    this.#waiting.set(entity, zone);
    // It may outlast a load that ends early, by walking out or as a player. If it goes with the zone
    // after all, `remove` stops the job.
    zone.scope.defer(() => {
      if (this.#waiting.delete(entity)) this.#startAlone(entity);
    });
  }

  remove(entity: Entity): void {
    const figure = this.#figures.get(entity);
    figure?.group.removeFromParent();
    figure?.scope.dispose();
    this.#figures.delete(entity);
    this.#waiting.delete(entity);
    this.#makingAlone.delete(entity);
    this.#retries.cancel(entity);
  }

  /** One whose node has failed is not, so that it plays on unseen. */
  isMaking(entity: Entity): boolean {
    return this.#waiting.has(entity) || this.#makingAlone.has(entity);
  }

  /** Any that still wait for the zone were drawn in another, whose file is broken. */
  endLoad(zone: Zone): void {
    for (const [entity, loading] of this.#waiting) {
      if (loading === zone) this.#waiting.delete(entity);
    }
  }

  update(ms: number): void {
    this.#retries.advance(ms, (entity) => this.#buildAlone(entity));
  }

  /** What a zone's load is to make, by the zone that each entity was drawn in. */
  ordersFor(zone: Zone): Map<Zone, Order[]> {
    const byHome = new Map<Zone, Order[]>();
    for (const [entity, loading] of this.#waiting) {
      if (loading !== zone) continue;
      const home = this.#homeOf(entity);
      const orders = byHome.get(home) ?? [];
      byHome.set(home, orders);
      orders.push(...this.#ordersOf(entity));
    }
    return byHome;
  }

  /** Makes entities' nodes from the file of a zone that they have left. Throws only a transient error. */
  *buildFrom(home: Zone, orders: readonly Order[], scope: Scope): Job {
    const reading = new Scope(scope.name, (error) => this.#world.report(error));
    scope.defer(() => reading.dispose());
    try {
      const from = yield* readOwnModel(home, reading);
      yield* this.#builder.build(from, orders, reading);
    } catch (error) {
      if (toZonekitError(error).transient) throw error;
      // Another zone's broken file must not fail the zone that they are in.
      this.#world.report(error);
    } finally {
      reading.dispose();
    }
  }

  /** Places each figure, and has in the scene only those that are to be seen. */
  show(space: string | undefined): void {
    for (const [entity, { group }] of this.#figures) {
      const isShown = entity.state === 'attached' && entity.zone.space === space;
      if (isShown) group.position.set(entity.x, entity.y, entity.z);
      else if (isGone(entity) && !this.#announced.has(entity)) this.remove(entity);
      setShown(group, this.#root, isShown);
    }
  }

  #figureOf(entity: Entity): Figure {
    const known = this.#figures.get(entity);
    if (known) return known;
    const group = new Group();
    const figure = { group, scope: new Scope(entity.id, (error) => this.#world.report(error)) };
    group.name = entity.id;
    this.#figures.set(entity, figure);
    return figure;
  }

  #startAlone(entity: Entity): void {
    this.#makingAlone.add(entity);
    this.#buildAlone(entity);
  }

  #buildAlone(entity: Entity): void {
    const { scope } = this.#figureOf(entity);
    scope.defer(this.#world.run(this.#buildOrPutOff(entity, this.#ordersOf(entity), scope)));
  }

  *#buildOrPutOff(entity: Entity, orders: readonly Order[], scope: Scope): Job {
    try {
      yield* this.buildFrom(this.#homeOf(entity), orders, scope);
    } catch (error) {
      this.#retries.putOff(entity, toZonekitError(error));
      throw error;
    } finally {
      this.#makingAlone.delete(entity);
    }
  }

  #ordersOf(entity: Entity): Order[] {
    const { node } = entity.look.object;
    const { group, scope } = this.#figureOf(entity);
    const deliver = (made: Group) => {
      group.add(made);
      group.animations = made.animations;
      this.#waiting.delete(entity);
    };
    return node ? [{ node, scope, deliver }] : [];
  }

  #homeOf(entity: Entity): Zone {
    return this.#world.zones.get(entity.id.replace(/#[^#]*$/, '')) ?? entity.zone;
  }
}

function isGone({ state }: Entity): boolean {
  return state === 'unloaded' || state === 'destroyed';
}
