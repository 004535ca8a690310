import type { World } from '../core.ts';

type Stop = () => void;

/**
 * Which of a slot's autosaves may write, so that a game that is not played never replaces one that is.
 * A page has several while one game follows another, or when a framework mounts the game twice.
 */
export class AutosaveTurns {
  /** The latest last. */
  readonly #worlds = new Map<Stop, World>();
  /** The game time of each when it first came to the slot, or undefined once it has been saved there. */
  readonly #arrivedAtMs = new WeakMap<World, number | undefined>();
  /** The game time of each when another world was saved over it. */
  readonly #replacedAtMs = new WeakMap<World, number>();

  get latest(): World | undefined {
    return [...this.#worlds.values()].at(-1);
  }

  add(world: World, stop: Stop): void {
    this.#worlds.set(stop, world);
    if (!this.#arrivedAtMs.has(world)) this.#arrivedAtMs.set(world, world.timeMs);
    this.noteUse(world);
  }

  /** A game may be in use while its time stands still. */
  noteUse(world: World): void {
    this.#replacedAtMs.delete(world);
  }

  remove(stop: Stop): boolean {
    return this.#worlds.delete(stop);
  }

  mayWrite(world: World): boolean {
    return world === this.latest && this.#replacedAtMs.get(world) !== world.timeMs;
  }

  /** It has been neither played nor saved, and another's game may be newer than the one it opened. */
  isSpare(world: World): boolean {
    return this.#arrivedAtMs.get(world) === world.timeMs && this.#othersThan(world).length > 0;
  }

  noteSave(world: World): void {
    this.#arrivedAtMs.set(world, undefined);
    this.noteUse(world);
    for (const other of this.#othersThan(world)) this.#replacedAtMs.set(other, other.timeMs);
  }

  /** Otherwise the page's closing, or an old world's end, would bring back what was just deleted or replaced. */
  stopAll(except?: World): void {
    for (const [stop, world] of this.#worlds) if (world !== except) stop();
  }

  #othersThan(world: World): World[] {
    return [...this.#worlds.values()].filter((other) => other !== world);
  }
}
