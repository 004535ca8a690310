import { usageError } from '../base/errors.ts';
import { centreOf, checkPosition, type Point } from '../base/geometry.ts';
import type { EntityOrId, GathererStatus } from './api.ts';
import { placeOf, roleOf } from './bridge/describe.ts';
import { Gatherer } from './components.ts';
import type { Economy } from './economy.ts';
import type { TimedInput } from './simulation/inbox.ts';
import type { Order } from './simulation/records.ts';
import type { Walker } from './simulation/walker.ts';

export function idOf(entity: EntityOrId): string {
  return typeof entity === 'string' ? entity : entity?.id;
}

/** With no order, the gatherer works by itself. */
export function give(economy: Economy, gatherer: EntityOrId, order: Order | undefined): void {
  const { state, links } = economy;
  const id = idOf(gatherer);
  // What the game did to it before the order comes first.
  links.sync(id);
  const isHire = ({ input }: TimedInput) => input.kind === 'hire' && input.id === id;
  const isGatherer =
    links.entity(id)?.has(Gatherer) ?? (state.walkers.has(id) || state.inbox.all.some(isHire));
  if (!isGatherer) throw usageError(`"${id}" is not a gatherer`);
  economy.send({ kind: 'order', id, ...(order && { order }) });
}

export function orderTo(economy: Economy, to: EntityOrId | Point): Order {
  if (typeof to !== 'string' && !(to && 'get' in to)) {
    checkPosition(to?.x, to?.y);
    return { to: 'place', x: to.x, y: to.y };
  }
  const id = idOf(to);
  const entity = economy.links.entity(id);
  const thing = economy.state.land.things.get(id);
  const role = entity ? roleOf(entity) : thing?.role;
  const spot = entity
    ? { space: entity.zone.space, ...centreOf(placeOf(entity).box) }
    : thing?.spot;
  if (spot && (role === 'node' || role === 'base')) return { to: role, id, ...spot };
  throw usageError(`"${id}" is not a base, nor a node that is loaded or in a base's range`);
}

export function statusOf(walker: Walker, timeMs: number): GathererStatus {
  const { id, recruit, space, state, reason, cargo, settings, targets, home } = walker;
  return {
    id,
    type: recruit.type,
    name: recruit.name,
    space,
    ...walker.anchorAt(timeMs),
    state,
    reason,
    cargo: { ...cargo },
    capacity: settings.capacity,
    target: targets[0]?.id,
    base: home,
  };
}
