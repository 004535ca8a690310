// A zone's own props, components and events are carried by an entity that no query finds. Most zones
// never use theirs, so it is made at loading only if a prefab or a save speaks of it.
import type { Entity } from '../../entities/entity.ts';
import type { Parts } from '../parts.ts';
import type { Resident, WorldZone } from '../world-zone.ts';
import type { WorldEntity } from './world-entity.ts';

export type ZoneEntityNeeds = Pick<
  Parts,
  'exits' | 'factory' | 'ledger' | 'population' | 'prefabs'
>;

export function needsEntityAtOnce(
  zone: WorldZone,
  { content }: Resident,
  { prefabs, ledger }: ZoneEntityNeeds,
): boolean {
  return prefabs.has(content.type) || ledger.find(idOf(zone)) !== undefined;
}

export function entityOfZone(
  zone: WorldZone,
  { content, group }: Resident,
  { exits, factory, ledger, population }: ZoneEntityNeeds,
): WorldEntity {
  if (group.self) return group.self;
  const self = factory.forZone(idOf(zone), zone, content);
  const saved = ledger.find(self.id);
  self.on('exit', (exit: Entity) => exits.takeFrom(zone, exit));
  population.add(saved ? factory.revive(self, saved.record) : self, group);
  return self;
}

function idOf({ key }: WorldZone): string {
  return `${key}#zone`;
}
