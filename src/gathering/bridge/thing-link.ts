import { sameData } from '../../base/plain-data.ts';
import type { Entity, Json, Point } from '../../core.ts';
import { plus } from '../amounts.ts';
import { Base, ResourceNode } from '../components.ts';
import type { ThingSpec } from '../simulation/records.ts';
import type { Context, Link } from './context.ts';
import { placeOf, thingOf } from './describe.ts';
import { ShownAmounts } from './shown-amounts.ts';

/** Takes in a thing that was there all along, unless the game has done something to it that is still to count. */
export function meet(
  entity: Entity,
  role: ThingSpec['role'],
  { state, kinds }: Context,
  place = placeOf(entity),
): void {
  const { land, inbox } = state;
  if (inbox.concerns(entity.id)) return;
  const thing = land.things.get(entity.id) ?? land.add(thingOf(entity, role, kinds));
  if (thing.isGone) return;
  if (!sameData(place, thing.place)) land.put(thing, place);
}

export class ThingLink implements Link {
  readonly entity: Entity;
  readonly #context: Context;
  readonly #spec: ThingSpec;
  readonly #amounts: ShownAmounts<'amounts'> | ShownAmounts<'stock'> | undefined;
  #at: Point;
  #solid: Json | undefined;

  constructor(entity: Entity, role: ThingSpec['role'], isNew: boolean, context: Context) {
    const { things } = context.state.land;
    if (!isNew) meet(entity, role, context);
    const known = isNew ? undefined : things.get(entity.id);
    const { holds, regrowMs } = known ?? thingOf(entity, role, context.kinds);
    this.entity = entity;
    this.#context = context;
    this.#spec = { id: entity.id, role, holds, regrowMs };
    this.#at = { x: entity.x, y: entity.y };
    this.#solid = entity.props.solid;
    if (role === 'base') this.#amounts = new ShownAmounts(entity, entity.get(Base), 'stock', holds);
    if (role === 'node') {
      this.#amounts = new ShownAmounts(entity, entity.get(ResourceNode), 'amounts', holds);
    }
    if (isNew) context.send({ kind: 'put', ...this.#spec, place: placeOf(entity) });
  }

  read(): void {
    const { entity } = this;
    const { world, state } = this.#context;
    const { id, x, y, props } = entity;
    if (x !== this.#at.x || y !== this.#at.y || props.solid !== this.#solid) {
      this.#at = { x, y };
      this.#solid = props.solid;
      // The entity itself joins its new zone only later.
      const zone = world.zonesAt({ x, y, space: entity.zone.space }).at(-1);
      this.#context.send({ kind: 'put', ...this.#spec, place: placeOf(entity, zone) });
    }
    const by = this.#amounts?.takeChange();
    if (!by) return;
    const thing = state.land.things.get(id);
    // At once, so that the same stock cannot be spent twice. No gatherer minds what a base holds.
    if (thing?.role === 'base') thing.holds = plus(thing.holds, by);
    else this.#context.send({ kind: 'adjust', id, by });
  }

  write(): void {
    const { state, looks } = this.#context;
    const thing = state.land.things.get(this.entity.id);
    if (!thing || (thing.role !== 'base' && state.inbox.concerns(thing.id))) return;
    this.#amounts?.show(thing.holds);
    if (thing.role === 'node') looks.showNode(this.entity, thing);
  }
}
