import * as v from 'valibot';
import type { Json } from '../core.ts';

const Ids = v.array(v.string());

const Saved = v.object({
  cleared: Ids,
  occupied: Ids,
  contested: Ids,
  isEntered: v.boolean(),
  isCompleted: v.boolean(),
});

/** What one game knows of a dungeon. */
export class DungeonProgress {
  /** Whether each room was cleared when it was last seen. */
  readonly seen = new Map<string, boolean>();
  /** The rooms that have held an enemy since they were last announced as cleared. */
  readonly contested = new Set<string>();
  /** The rooms whose entry in `seen` may be out of date. All of a save's are: the author may have edited them. */
  readonly #doubted = new Set<string>();
  isEntered = false;
  isCompleted = false;

  constructor(saved?: Json) {
    if (saved === undefined) return;
    const { cleared, occupied, contested, isEntered, isCompleted } = v.parse(Saved, saved);
    for (const id of cleared) this.seen.set(id, true);
    for (const id of occupied) this.seen.set(id, false);
    for (const id of contested) this.contested.add(id);
    for (const id of this.seen.keys()) this.doubt(id);
    this.isEntered = isEntered;
    this.isCompleted = isCompleted;
  }

  note(roomId: string, isCleared: boolean): void {
    this.seen.set(roomId, isCleared);
    if (!isCleared) this.contested.add(roomId);
    this.#doubted.delete(roomId);
  }

  doubt(roomId: string): void {
    this.#doubted.add(roomId);
  }

  /** Whether a room is cleared, or undefined where only loading it can tell for sure. */
  known(roomId: string): boolean | undefined {
    return this.#doubted.has(roomId) ? undefined : this.seen.get(roomId);
  }

  toJSON(): v.InferOutput<typeof Saved> {
    const ids = [...this.seen.keys()];
    return {
      cleared: ids.filter((id) => this.seen.get(id)),
      occupied: ids.filter((id) => !this.seen.get(id)),
      contested: [...this.contested],
      isEntered: this.isEntered,
      isCompleted: this.isCompleted,
    };
  }
}
