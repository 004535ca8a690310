import { SetsByKey } from '../../base/sets-by-key.ts';
import type { Input, InputOf } from './records.ts';

export interface TimedInput {
  readonly timeMs: number;
  readonly input: Input;
}

/** The inputs for one entity: how many there are, and the last of each kind. */
interface Pending {
  count: number;
  readonly last: { [Kind in Input['kind']]?: TimedInput | undefined };
}

/** These say whether an entity exists and where, so a later call for it must never count before them. */
const NEVER_OVERTAKEN = ['start', 'put', 'remove'] as const;

/** What the game has done at times that the simulation has not come to yet, in order. */
export class Inbox {
  /** The removals of zones that are still to count, by zone. */
  readonly clearings = new SetsByKey<Input>();
  #queue: TimedInput[] = [];
  #taken = 0;
  readonly #byId = new Map<string, Pending>();

  get next(): TimedInput | undefined {
    return this.#queue[this.#taken];
  }

  get all(): TimedInput[] {
    return this.#queue.slice(this.#taken);
  }

  /** Whether the world knows something of an entity that the simulation does not yet. */
  concerns(id: string): boolean {
    return this.#byId.has(id);
  }

  /** The last input of a kind that is still to count for an entity. */
  last<Kind extends Input['kind']>(kind: Kind, id: string): InputOf<Kind> | undefined {
    return this.#byId.get(id)?.last[kind]?.input as InputOf<Kind> | undefined;
  }

  add(earliestMs: number, input: Input): void {
    const timeMs = Math.max(earliestMs, this.#heldUntilMs(input));
    const timed = { timeMs, input };
    const before = this.#queue.findLastIndex((other) => other.timeMs <= timeMs);
    this.#queue.splice(Math.max(before + 1, this.#taken), 0, timed);
    if (input.kind === 'clear') this.clearings.add(input.zone, input);
    if (!('id' in input)) return;
    const pending = this.#byId.get(input.id) ?? { count: 0, last: {} };
    this.#byId.set(input.id, pending);
    pending.count++;
    // A listener's input may come before one that the game gave earlier.
    const last = pending.last[input.kind];
    if (!last || last.timeMs <= timeMs) pending.last[input.kind] = timed;
  }

  dropNext(): void {
    this.#forget(this.#queue[this.#taken++] as TimedInput);
    if (2 * this.#taken < this.#queue.length) return;
    this.#queue = this.all;
    this.#taken = 0;
  }

  #heldUntilMs(input: Input): number {
    const pending = 'id' in input ? this.#byId.get(input.id) : undefined;
    if (!pending) return 0;
    return Math.max(...NEVER_OVERTAKEN.map((kind) => pending.last[kind]?.timeMs ?? 0));
  }

  #forget(timed: TimedInput): void {
    const { input } = timed;
    if (input.kind === 'clear') this.clearings.delete(input.zone, input);
    if (!('id' in input)) return;
    const pending = this.#byId.get(input.id) as Pending;
    pending.count--;
    if (pending.count === 0) this.#byId.delete(input.id);
    else if (pending.last[input.kind] === timed) pending.last[input.kind] = undefined;
  }
}
