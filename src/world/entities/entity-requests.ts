import { usageError } from '../../base/errors.ts';
import type { Component } from '../../entities/component.ts';
import type { EntityHost } from '../../entities/live-entity.ts';
import type { Birth } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';
import type { World } from '../world.ts';
import type { WorldEntity } from './world-entity.ts';

type Needs = Pick<
  Parts,
  'world' | 'prefabs' | 'population' | 'recorder' | 'ledger' | 'state' | 'report'
>;

/**
 * Answers what a game does to an entity. That takes effect on the entity at once, and all that
 * follows from it waits for the population's next flush, which makes it safe in any callback.
 */
export class EntityRequests implements EntityHost<WorldEntity> {
  readonly #parts: Needs;

  constructor(parts: Needs) {
    this.#parts = parts;
  }

  get world(): World {
    return this.#parts.world;
  }

  readonly report = (error: unknown): void => this.#parts.report(error);

  checkKnown(component: Component): void {
    if (component.saved === false || this.#parts.prefabs.isKnownAtOpening(component)) return;
    throw usageError(
      `${component.name} is in no prefab's list, so a save could not bring it back; ` +
        'list it in openWorld({ components })',
    );
  }

  onMove(entity: WorldEntity): void {
    const { population } = this.#parts;
    if (entity.group) entity.group.revision++;
    population.roster.follow(entity);
    population.reviewPlace(entity);
  }

  onChange(entity: WorldEntity, component?: Component): void {
    const { population } = this.#parts;
    if (component) population.roster.reindex(entity, component);
    if (entity.group) entity.group.revision++;
    entity.group?.reviewEnmity(entity);
    population.roster.reviewActivity(entity);
    population.review(entity);
  }

  onDestroy(asked: WorldEntity): void {
    if (asked.provenance.kind === 'zone')
      throw usageError('a zone’s own entity cannot be destroyed');
    const { population, recorder } = this.#parts;
    const entity = asked.fate === 'unloaded' ? this.#successorOf(asked) : asked;
    if (!entity || entity.fate === 'destroyed') return;
    entity.fate = 'destroyed';
    population.roster.remove(entity);
    population.roster.noteDying(entity);
    recorder.recordDestroyed(entity);
    this.#parts.state.observers.onDestroyed(entity.id);
    population.review(entity);
  }

  /** A timer may outlast an entity's zone, its next load, its destruction and even a restore. */
  #successorOf(unloaded: WorldEntity): WorldEntity | undefined {
    const { population, recorder, ledger } = this.#parts;
    if (unloaded.unloadedInEra !== population.era) return undefined;
    const inMemory = population.roster.byId.get(unloaded.id);
    // Every load of an entity shares its birth, and one that was spawned later under its id has its own.
    const birth = inMemory ? birthOf(inMemory) : ledger.find(unloaded.id)?.record.birth;
    if (birth !== birthOf(unloaded)) return undefined;
    return inMemory ?? (recorder.isDestroyed(unloaded.id) ? undefined : unloaded);
  }
}

function birthOf({ provenance }: WorldEntity): Birth | undefined {
  return provenance.kind === 'spawned' ? provenance.birth : undefined;
}
