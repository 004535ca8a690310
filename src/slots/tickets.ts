import type { World } from '../core.ts';
import type { History } from './history.ts';
import { isSameStamp, type Stamp } from './revision.ts';

/** Names a save that came from elsewhere. Undefined while the page has met none. */
export type Ticket = string | undefined;

/**
 * Which of a page's worlds may write over a slot. The slot's ticket names the last save that came
 * from elsewhere, and a world must hold it: it has restored that save, or one of the page's since.
 */
export class Tickets {
  /** The heads that are not from elsewhere. Undefined until the page first looks. */
  #own: readonly (Stamp | undefined)[] | undefined;
  /** The ticket under which the page last took the slot. */
  #current: Ticket;
  readonly #held = new WeakMap<World, Ticket>();

  /** The slot's ticket. What the page finds at its first look counts as its own. */
  of({ head }: History): Ticket {
    this.#own ??= [head];
    if (!head || this.#own.some((own) => isSameStamp(own, head))) return this.#current;
    return `${head.number}:${head.checksum}`;
  }

  /** A world that is new to the slot may be a new game, and starts with the page's ticket. */
  enrol(world: World): void {
    if (!this.#held.has(world)) this.#held.set(world, this.#current);
  }

  /** `restored` is the ticket that came with the world's snapshot. */
  admits(world: World, restored: Ticket, history: History): boolean {
    return !history.head || [restored, this.#held.get(world)].includes(this.of(history));
  }

  /** Makes what the slot holds the page's own, and the world its heir. */
  grant(world: World, history: History): void {
    this.#current = this.of(history);
    this.#own = [history.head];
    this.#held.set(world, this.#current);
  }

  /** A store may have made the write that was `attempted` although it reported a failure. */
  noteWrite(head: Stamp | undefined, attempted: Stamp | undefined): void {
    this.#own = [head, attempted];
  }
}
