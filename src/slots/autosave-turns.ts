import type { World } from '../core.ts';

type Stop = () => void;
type Write = () => Promise<void>;

/**
 * Which of a slot's autosaves may write, so that a game that is not played never replaces one that is.
 * A page has several while one game follows another, or when a framework mounts the game twice.
 * A write holds the others off from its call, and for good only once it has succeeded.
 */
export class AutosaveTurns {
  /** The latest last. */
  readonly #worlds = new Map<Stop, World>();
  /** The game time of each when it first came to the slot, or undefined once it has been saved there. */
  readonly #arrivedAtMs = new WeakMap<World, number | undefined>();
  /** The game time of each when another world was saved over it. */
  readonly #replacedAtMs = new WeakMap<World, number>();
  /** The same, for each save that is under way. */
  readonly #beingReplaced = new Set<Map<World, number>>();
  /** For each write under way, the autosaves that it will stop. */
  readonly #beingStopped = new Set<readonly Stop[]>();

  get latest(): World | undefined {
    return this.#running().at(-1);
  }

  add(world: World, stop: Stop): void {
    this.#worlds.set(stop, world);
    if (!this.#arrivedAtMs.has(world)) this.#arrivedAtMs.set(world, world.timeMs);
    this.noteUse(world);
  }

  /** A game may be in use while its time stands still. */
  noteUse(world: World): void {
    for (const times of [this.#replacedAtMs, ...this.#beingReplaced]) times.delete(world);
  }

  remove(stop: Stop): boolean {
    return this.#worlds.delete(stop);
  }

  mayWrite(world: World): boolean {
    const replacements = [this.#replacedAtMs, ...this.#beingReplaced];
    return (
      world === this.latest && !replacements.some((times) => times.get(world) === world.timeMs)
    );
  }

  /** It has been neither played nor saved, and another's game may be newer than the one it opened. */
  isSpare(world: World): boolean {
    const hasRival = this.#running().some((other) => other !== world);
    return hasRival && this.#arrivedAtMs.get(world) === world.timeMs;
  }

  /** Runs a save of one world, which silences the others until they are used again. */
  async saving(world: World, write: Write): Promise<void> {
    this.#arrivedAtMs.set(world, undefined);
    this.noteUse(world);
    const others = [...this.#worlds.values()].filter((other) => other !== world);
    const times = new Map(others.map((other) => [other, other.timeMs]));
    this.#beingReplaced.add(times);
    try {
      await write();
      for (const [other, timeMs] of times) this.#replacedAtMs.set(other, timeMs);
    } finally {
      this.#beingReplaced.delete(times);
    }
  }

  /** Runs a write that deletes or replaces the game, which an old world's end must not bring back. */
  async stoppingAll(write: Write, except?: World): Promise<void> {
    const stops = [...this.#worlds].filter(([, world]) => world !== except).map(([stop]) => stop);
    this.#beingStopped.add(stops);
    try {
      await write();
      for (const stop of stops) {
        // First, or it would put the slot to rest under the game that follows.
        this.remove(stop);
        stop();
      }
    } finally {
      this.#beingStopped.delete(stops);
    }
  }

  #running(): World[] {
    const stopping = [...this.#beingStopped].flat();
    return [...this.#worlds].filter(([stop]) => !stopping.includes(stop)).map(([, world]) => world);
  }
}
