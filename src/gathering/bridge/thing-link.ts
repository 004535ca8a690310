import type { Entity, Json } from '../../core.ts';
import { plus } from '../amounts.ts';
import { Base, ResourceNode } from '../components.ts';
import type { ThingSpec } from '../simulation/records.ts';
import type { Spot } from '../simulation/thing.ts';
import type { Context, Link } from './context.ts';
import { placeOf, thingSpecOf } from './describe.ts';
import { meet } from './meet.ts';
import { ShownAmounts } from './shown-amounts.ts';

export class ThingLink implements Link {
  readonly entity: Entity;
  readonly #context: Context;
  readonly #spec: ThingSpec;
  readonly #amounts: ShownAmounts<'amounts'> | ShownAmounts<'stock'> | undefined;
  /** These three, as last seen, decide where it lies and what it blocks. */
  #at: Spot;
  #look: Entity['look'];
  #solid: Json | undefined;
  /** The `look` property, which names its animations. */
  #lookName: Json | undefined;

  constructor(entity: Entity, role: ThingSpec['role'], isNew: boolean, context: Context) {
    const { land } = context.state;
    if (!isNew) meet(entity, role, context);
    const known = isNew ? undefined : land.things.get(entity.id);
    const spec = known?.spec ?? thingSpecOf(entity, role, context.kinds);
    const { holds } = spec;
    this.entity = entity;
    this.#context = context;
    this.#spec = spec;
    this.#look = entity.look;
    this.#at = { space: entity.zone.space, x: entity.x, y: entity.y };
    this.#solid = entity.props.solid;
    this.#lookName = entity.props.look;
    if (role === 'base') this.#amounts = new ShownAmounts(entity, entity.get(Base), 'stock', holds);
    if (role === 'node') {
      this.#amounts = new ShownAmounts(entity, entity.get(ResourceNode), 'amounts', holds);
    }
    if (!isNew) return;
    // Its stock can be spent at once, though no gatherer finds it until it has been put down.
    if (role === 'base') {
      const base = land.things.get(entity.id) ?? land.add(spec);
      if (base.role === 'base') base.holds = holds;
    }
    context.send({ kind: 'put', ...spec, place: placeOf(entity) });
  }

  read(): void {
    const { entity } = this;
    const { state } = this.#context;
    const { id, x, y, props, look } = entity;
    const { space } = entity.zone;
    const hasMoved = x !== this.#at.x || y !== this.#at.y || space !== this.#at.space;
    if (hasMoved || look !== this.#look || props.solid !== this.#solid) {
      this.#at = { space, x, y };
      this.#look = look;
      this.#solid = props.solid;
      // It may not have joined that zone yet.
      const { zone } = this.#context.world.locate(id);
      this.#context.send({ kind: 'put', ...this.#spec, place: placeOf(entity, zone) });
    }
    if (props.look !== this.#lookName) {
      this.#lookName = props.look;
      this.#context.animations.restyle(entity);
    }
    const by = this.#amounts?.takeChange();
    if (!by) return;
    const thing = state.land.things.get(id);
    // At once, so that the same stock cannot be spent twice. No gatherer minds what a base holds.
    if (thing?.role === 'base') thing.holds = plus(thing.holds, by);
    else this.#context.send({ kind: 'adjust', id, by });
  }

  write(): void {
    const { state, animations } = this.#context;
    const thing = state.land.things.get(this.entity.id);
    if (!thing || (thing.role !== 'base' && state.inbox.concerns(thing.id))) return;
    this.#amounts?.show(thing.holds);
    if (thing.role === 'node') animations.showNode(this.entity, thing);
  }
}
