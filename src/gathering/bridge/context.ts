import type { Entity, World } from '../../core.ts';
import type { Input } from '../simulation/records.ts';
import type { State } from '../simulation/state.ts';
import type { Animations } from './animations.ts';

/** What the parts that join the simulation to the world share. */
export interface Context {
  readonly world: World;
  readonly state: State;
  readonly kinds: readonly string[];
  readonly animations: Animations;
  /** Whether an entity with a part in the simulation is in memory. */
  isInMemory(id: string): boolean;
  /** Whether it is in memory, or the game has done something to it that is still to count. */
  isInUse(id: string): boolean;
  /** Tells the simulation of something that the game has just done. */
  send(input: Input): void;
  /** Has the simulation run soon, even if no update comes. */
  runSoon(): void;
}

/** Keeps an entity in memory and its part of the simulation in step. */
export interface Link {
  readonly entity: Entity;
  /** Passes on what the game has changed in the entity. */
  read(): void;
  /** Writes into the entity what the simulation has changed. It must have just been read. */
  write(): void;
}
