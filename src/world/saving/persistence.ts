import { copyData } from '../../base/plain-data.ts';
import { atCheckpoint } from '../../saves/checkpoint.ts';
import { migrateSnapshot } from '../../saves/migrate.ts';
import {
  type Journal,
  joinParts,
  type SnapshotParts,
  splitParts,
  VERSION_PART,
  WORLD_PART,
} from '../../saves/parts.ts';
import { readSnapshot, SNAPSHOT_VERSION, type Snapshot } from '../../saves/snapshot.ts';
import type { Parts } from '../parts.ts';

type Needs = Pick<Parts, 'ledger' | 'population' | 'prefabs' | 'recorder' | 'restorer' | 'state'>;

/**
 * A world's state as a whole. From the moment that a restore is asked for, every answer is that
 * restore's, so that no save is of the state being thrown away, or of a mix of the two.
 */
export class Persistence {
  readonly #parts: Needs;
  /** Why the entities could not be recorded before the world threw them away. */
  #closingFailure: unknown;
  #ticket: string | undefined;

  constructor(parts: Needs) {
    this.#parts = parts;
  }

  get hasCheckpoint(): boolean {
    const { restorer, ledger } = this.#parts;
    return (restorer.incoming ?? ledger).checkpoint !== undefined;
  }

  snapshot(): Snapshot {
    return copyData(this.#parts.restorer.incoming ?? joinParts(this.#present())) as Snapshot;
  }

  journal(): Journal {
    const changed = this.#parts.ledger.watch();
    return {
      take: () => this.#take(changed),
      verify: (snapshot) => void this.#read(snapshot),
      ticket: () => this.#ticket,
    };
  }

  checkpoint(): void {
    const { restorer, ledger, state } = this.#parts;
    const { incoming } = restorer;
    if (!incoming) this.#recordEntities();
    const checkpoint = { world: incoming?.world ?? state.save(), zones: {} };
    if (incoming) incoming.checkpoint = checkpoint;
    ledger.setCheckpoint(checkpoint);
  }

  /** Nothing is touched unless the snapshot is sound. */
  restore(snapshot: unknown): Promise<void> {
    const { ticket = this.#ticket, ...state } = this.#read(snapshot);
    this.#ticket = ticket;
    return this.#parts.restorer.restore(state);
  }

  /** What is in memory is not recorded first, so a value that cannot be saved is no obstacle. */
  respawn(): Promise<void> {
    const { restorer, ledger } = this.#parts;
    return this.restore(atCheckpoint(restorer.incoming ?? (joinParts(ledger.parts()) as Snapshot)));
  }

  /** Call it before the world is taken down, since the listeners that hear of that may still save. */
  close(): void {
    try {
      this.#recordEntities();
    } catch (error) {
      this.#closingFailure = error;
    }
  }

  #read(value: unknown): Snapshot {
    const snapshot = readSnapshot(value);
    migrateSnapshot(snapshot, this.#parts.prefabs.components);
    return snapshot;
  }

  #take(changed: Set<string>): SnapshotParts {
    const { restorer, ledger } = this.#parts;
    if (restorer.incoming) {
      // These stay marked as changed, since the ledger does not have them yet and may never.
      const incoming = splitParts(restorer.incoming);
      for (const name of [...ledger.partNames, ...incoming.keys()]) changed.add(name);
      return new Map([...changed].map((name) => [name, incoming.get(name)]));
    }
    const parts = this.#present(changed);
    changed.clear();
    return parts;
  }

  #present(names?: ReadonlySet<string>): SnapshotParts {
    const { ledger, state } = this.#parts;
    this.#recordEntities();
    const parts = ledger.parts(names);
    return parts.set(VERSION_PART, SNAPSHOT_VERSION).set(WORLD_PART, state.save());
  }

  #recordEntities(): void {
    if (this.#closingFailure) throw this.#closingFailure;
    const { population, recorder } = this.#parts;
    for (const { members, self } of population.roster.groups) {
      for (const entity of members) recorder.recordNow(entity);
      if (self) recorder.recordNow(self);
    }
    population.recordDying();
  }
}
