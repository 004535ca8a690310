import { byPriority } from '../base/by-priority.ts';

/** One ranking serves this share of the line, so a server's thousands are not sorted for each load. */
const SHARE_A_RANKING = 1 / 32;

/** Zones that wait to load. Their priorities change as observers move, and so are asked for late. */
export class WaitingLine<Zone> {
  readonly #priorityOf: (zone: Zone) => number;
  readonly #zones = new Set<Zone>();
  /** The head of the line as last ranked, the first last. Some may have left since. */
  #head: Zone[] = [];

  constructor(priorityOf: (zone: Zone) => number) {
    this.#priorityOf = priorityOf;
  }

  get size(): number {
    return this.#zones.size;
  }

  get inOrder(): Zone[] {
    return byPriority([...this.#zones], this.#priorityOf);
  }

  add(zone: Zone): void {
    this.#zones.add(zone);
  }

  delete(zone: Zone): void {
    if (this.#zones.delete(zone) && this.size === 0) this.#head = [];
  }

  /** Takes out the zone that is needed most. */
  take(): Zone | undefined {
    while (this.size > 0) {
      if (this.#head.length === 0)
        this.#head = this.inOrder.slice(0, Math.ceil(this.size * SHARE_A_RANKING)).reverse();
      const zone = this.#head.pop() as Zone;
      if (this.#zones.delete(zone)) return zone;
    }
    return undefined;
  }
}
