import type { Input, InputOf } from './records.ts';

export interface TimedInput {
  readonly timeMs: number;
  readonly input: Input;
}

/** What the game has done at times that the simulation has not come to yet, in order. */
export class Inbox {
  #queue: TimedInput[] = [];
  #taken = 0;
  readonly #countsById = new Map<string, number>();

  get next(): TimedInput | undefined {
    return this.#queue[this.#taken];
  }

  get all(): TimedInput[] {
    return this.#queue.slice(this.#taken);
  }

  /** Whether the world knows something of an entity that the simulation does not yet. */
  concerns(id: string): boolean {
    return this.#countsById.has(id);
  }

  /** The last input of a kind that is still to count for an entity. */
  last<Kind extends Input['kind']>(kind: Kind, id: string): InputOf<Kind> | undefined {
    if (!this.concerns(id)) return undefined;
    const isIt = ({ input }: TimedInput) => input.kind === kind && 'id' in input && input.id === id;
    return this.all.findLast(isIt)?.input as InputOf<Kind> | undefined;
  }

  add(timeMs: number, input: Input): void {
    const before = this.#queue.findLastIndex((other) => other.timeMs <= timeMs);
    this.#queue.splice(Math.max(before + 1, this.#taken), 0, { timeMs, input });
    this.#count(input, 1);
  }

  dropNext(): void {
    const { input } = this.#queue[this.#taken++] as TimedInput;
    this.#count(input, -1);
    if (2 * this.#taken < this.#queue.length) return;
    this.#queue = this.all;
    this.#taken = 0;
  }

  #count(input: Input, change: number): void {
    if (!('id' in input)) return;
    const count = (this.#countsById.get(input.id) ?? 0) + change;
    if (count > 0) this.#countsById.set(input.id, count);
    else this.#countsById.delete(input.id);
  }
}
