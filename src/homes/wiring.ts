import type { Entity } from '../core.ts';
import { DOOR, DOWN, UP } from '../sources/plans/plan-entry.ts';
import type { HomeRecord } from './records.ts';

interface Target {
  readonly to: string | undefined;
  readonly entry?: string | undefined;
}

/** Points an exit to where it leads today, if it is a home's staircase or door, or leads into one. */
export function wire(exit: Entity, homes: ReadonlyMap<string, HomeRecord>): void {
  const target = targetOf(exit, homes);
  if (!target) return;
  const { props } = exit;
  delete props.to;
  delete props.entry;
  if (target.to === undefined) return;
  props.to = target.to;
  if (target.entry !== undefined) props.entry = target.entry;
}

function targetOf(exit: Entity, homes: ReadonlyMap<string, HomeRecord>): Target | undefined {
  const { name, props, zone } = exit;
  if (typeof props.home === 'string' && props.home !== '') {
    return { to: homes.get(props.home)?.floors[0]?.id, entry: DOOR };
  }
  const homeName = zone.id.replace(/\/\d+$/, '');
  const { floors = [], door } = homes.get(homeName) ?? {};
  const index = floors.findIndex(({ id }) => id === zone.id);
  if (index < 0) return undefined;
  if (name === UP) return { to: floors[index + 1]?.id, entry: DOWN };
  if (name === DOWN) return { to: floors[index - 1]?.id, entry: UP };
  if (name !== DOOR || !door) return undefined;
  return index === 0 ? door : { to: undefined };
}
