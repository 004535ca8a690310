import type { Entity, Plugin, Point, Zone } from '../core.ts';

export interface DungeonOptions {
  /** The space whose zones are the rooms. Default: the first zone's. */
  readonly space?: string;
  /** The id of the starting room. Default: the first of the space. */
  readonly start?: string;
}

export interface DungeonEvents {
  /** The last enemy in a room has gone. A room that never had one is not announced. */
  cleared: [room: Zone];
  /** Every room is cleared. It happens once in a game. */
  completed: [];
}

/** A plugin. All but `on` is there once the world has opened. */
export interface Dungeon extends Plugin {
  /** By id, in the file's order. */
  readonly rooms: ReadonlyMap<string, Zone>;
  readonly startRoom: Zone;
  readonly isCompleted: boolean;
  /** The room that an exit leads to, or undefined for one that leads out of the dungeon. */
  roomBehind(exit: Entity): Zone | undefined;
  /** Whether a room has no enemy, or had none when last seen. Undefined if this game has never loaded it. */
  isCleared(roomId: string): boolean | undefined;
  /** As `isCleared`, but it loads the room for a moment if it is unknown, or known only from a save. */
  checkCleared(roomId: string): Promise<boolean>;
  /** Where a trip to the starting room ends. */
  startPoint(): Promise<Point>;
  /** Where a player who takes an exit arrives, or undefined for one that leads nowhere. */
  arrivalPointOf(exit: Entity): Promise<Point | undefined>;
  /** Returns the function that unsubscribes. */
  on<Name extends keyof DungeonEvents>(
    name: Name,
    listener: (...args: DungeonEvents[Name]) => void,
  ): () => void;
}
