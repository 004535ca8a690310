import { passive } from '../base/emitter.ts';
import type { Entity, World } from '../core.ts';
import { zoneFieldsOf } from './bridge/describe.ts';
import { followEdits } from './bridge/edits.ts';
import { removeIfHomeless } from './bridge/homeless.ts';
import type { SimulationRunner } from './simulation-runner.ts';

/** Passes on a world's events to whichever simulation it has at the time. */
export function follow(world: World, current: () => SimulationRunner): void {
  followEdits(world, (input) => current().send(input));
  world.on('created', (entity) => current().takeInSpawned(entity));
  world.on('stored', (entity, zone) => {
    const runner = current();
    runner.links.sync(entity.id);
    // One that was relocated onto the edge of a loaded zone passes on unseen, if its feet are in the next.
    if (zone !== entity.zone && !runner.isInUse(entity.id)) runner.reader.noteMoved(entity);
    const gatherer = runner.state.gatherers.get(entity.id);
    if (!gatherer) return;
    runner.summons.noteFiled(gatherer, entity, zone);
    removeIfHomeless(gatherer.spec, runner);
  });
  // An entity that has left memory can still be destroyed, by whoever kept it.
  const forget = ({ id }: Entity) => {
    // After a restore, its id may by now be another's.
    if (world.locate(id).state === 'unloaded') return;
    const { gatherers, land, inbox } = current().state;
    const isKnown = gatherers.has(id) || land.things.has(id) || inbox.concerns(id);
    if (isKnown && !current().isInMemory(id)) current().send({ kind: 'remove', id });
  };
  // Passive, since a save has already read the death of one that was in memory.
  world.on('destroyed', passive(forget));
  world.on('loaded', (zone) => {
    current().summons.loaded.set(zone.id, zone);
    current().runSoon();
  });
  world.on('unloading', (zone) => current().summons.loaded.delete(zone.id));
  world.on('relocated', (id, zone) => current().reader.findAgain(id, zone));
  world.on('refreshed', (zone) => current().reader.readAgain(zone));
  world.on('added', (zone) => current().send({ kind: 'reread', ...zoneFieldsOf(zone) }));
  world.on('removed', (zone) => {
    const runner = current();
    // What the game has just taken out of it must not go with it.
    for (const { id } of runner.state.land.thingsByZone.get(zone.id)) runner.links.sync(id);
    runner.links.readMovedGatherers();
    runner.send({ kind: 'clear', ...zoneFieldsOf(zone) });
    for (const { spec } of runner.state.gatherersByZone.get(zone.id))
      removeIfHomeless(spec, runner);
    runner.hasLostZones = true;
  });
}
