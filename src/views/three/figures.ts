import { Group } from 'three';
import { Scope } from '../../base/scope.ts';
import type { ModelNode } from '../../content/model.ts';
import type { Entity, World } from '../../core.ts';
import type { Order } from './builder.ts';
import { setShown } from './scenery.ts';

interface Figure {
  readonly group: Group;
  readonly scope: Scope;
}

/** The objects that stand for entities. Each lasts as long as its entity, wherever that goes. */
export class Figures {
  readonly #world: World;
  readonly #root: Group;
  readonly #figures = new Map<Entity, Figure>();
  /** Those that are made for entities to come. */
  readonly #unclaimed = new Map<ModelNode, Figure>();
  /** Those whose end the world will tell of: not a zone's own, nor one that goes before its first update. */
  readonly #announced = new WeakSet<Entity>();

  constructor(world: World, root: Group) {
    this.#world = world;
    this.#root = root;
  }

  /** Orders a figure. It goes with `scope`, unless its entity has come by then. */
  orderFor(node: ModelNode, scope: Scope): Order {
    const figure = this.#blankFigure();
    this.#unclaimed.set(node, figure);
    scope.defer(() => {
      if (this.#unclaimed.delete(node)) figure.scope.dispose();
    });
    const deliver = (made: Group) => {
      figure.group.add(made);
      figure.group.animations = made.animations;
    };
    return { node, scope: figure.scope, deliver };
  }

  groupOf(entity: Entity): Group {
    if (isGone(entity) && !this.#figures.has(entity)) return new Group();
    const { group } = this.#claim(entity);
    // A camera that follows the group asks before the frame is drawn.
    group.position.set(entity.x, entity.y, entity.z);
    return group;
  }

  add(entity: Entity): void {
    this.#announced.add(entity);
    if (entity.look.object.node) this.#claim(entity);
  }

  hold(entity: Entity, scope: Scope): void {
    this.#claim(entity);
    scope.defer(() => this.remove(entity));
  }

  remove(entity: Entity): void {
    const figure = this.#figures.get(entity);
    figure?.group.removeFromParent();
    figure?.scope.dispose();
    this.#figures.delete(entity);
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

  #claim(entity: Entity): Figure {
    const known = this.#figures.get(entity);
    if (known) return known;
    const { node } = entity.look.object;
    const figure = (node && this.#unclaimed.get(node)) ?? this.#blankFigure();
    if (node) this.#unclaimed.delete(node);
    figure.group.name = entity.id;
    this.#figures.set(entity, figure);
    return figure;
  }

  #blankFigure(): Figure {
    const scope = new Scope('a figure', (error) => this.#world.report(error));
    return { group: new Group(), scope };
  }
}

function isGone({ state }: Entity): boolean {
  return state === 'unloaded' || state === 'destroyed';
}
