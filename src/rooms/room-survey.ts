import type { Zone } from '../core.ts';
import type { DungeonProgress } from './dungeon-progress.ts';

/** Loads the rooms that are not known for sure, one by one, only to see whether they have enemies. */
export class RoomSurvey {
  readonly #rooms: ReadonlyMap<string, Zone>;
  #pinned: { readonly room: Zone; readonly unpin: () => void } | undefined;
  /** The rooms still to look into, the next last. Some may have become known since. */
  #line: Zone[] = [];

  constructor(rooms: ReadonlyMap<string, Zone>) {
    this.#rooms = rooms;
  }

  get isUnderWay(): boolean {
    return this.#pinned !== undefined;
  }

  /** Lets go of a room once it is known, and takes the next unless a known enemy makes that needless. */
  goOn(progress: DungeonProgress, mayComplete: boolean): void {
    const isUnknown = ({ id }: Zone) => progress.known(id) === undefined;
    if (this.#pinned && isUnknown(this.#pinned.room)) return;
    if (!mayComplete) {
      this.end();
      return;
    }
    let room = this.#line.pop();
    while (room && !isUnknown(room)) room = this.#line.pop();
    if (!room) {
      // One that had an enemy most likely ends the search.
      const hadEnemy = ({ id }: Zone) => Number(progress.seen.get(id) === false);
      const unknown = [...this.#rooms.values()].filter(isUnknown);
      this.#line = unknown.sort((a, b) => hadEnemy(b) - hadEnemy(a)).reverse();
      room = this.#line.pop();
    }
    this.#pinned?.unpin();
    this.#pinned = room && { room, unpin: room.pin() };
  }

  end(): void {
    this.#pinned?.unpin();
    this.#pinned = undefined;
    this.#line = [];
  }
}
