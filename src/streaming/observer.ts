import { type Box, checkPosition, checkSize, type Point } from '../base/geometry.ts';

export interface ObserverBoxOptions extends Box {
  /** Default: the first zone's. */
  readonly space?: string;
  /** A save remembers where an observer with an id was, and puts it back. */
  readonly id?: string;
}

/** A box that follows a camera or a player. The world answers to it at the next update. */
export interface ObserverBox extends Box {
  readonly space: string;
  readonly id: string | undefined;
  /** In units a millisecond of game time, measured from the moves. */
  readonly velocity: Point;
  /** Moves the least corner. */
  moveTo(x: number, y: number, z?: number): void;
  resize(width: number, height: number, depth?: number): void;
  dispose(): void;
}

const STILL: Point = { x: 0, y: 0 };

/** A game may move less often than it updates, so a short pause is not yet a stop. */
const STOP_AFTER_MS = 250;

export class TrackedObserver implements ObserverBox {
  readonly id: string | undefined;
  space: string;
  x: number;
  y: number;
  z: number | undefined;
  width: number;
  height: number;
  depth: number | undefined;
  isDisposed = false;
  readonly #onChange: () => void;
  #lastX: number;
  #lastY: number;
  #lastZ: number | undefined;
  #msSinceMove = 0;
  /** The last move and the time that it took, which is 0 while the observer stands still. */
  readonly #move = { x: 0, y: 0, z: 0, ms: 0 };

  constructor(options: ObserverBoxOptions & { readonly space: string }, onChange: () => void) {
    checkPosition(options.x, options.y, options.z);
    checkSize(options.width, options.height, options.depth);
    this.id = options.id;
    this.space = options.space;
    this.x = this.#lastX = options.x;
    this.y = this.#lastY = options.y;
    this.z = this.#lastZ = options.z;
    this.width = options.width;
    this.height = options.height;
    this.depth = options.depth;
    this.#onChange = onChange;
  }

  get velocity(): Point {
    const { x, y, z, ms } = this.#move;
    if (ms === 0) return STILL;
    return z === 0 ? { x: x / ms, y: y / ms } : { x: x / ms, y: y / ms, z: z / ms };
  }

  moveTo(x: number, y: number, z = this.z): void {
    if (x === this.x && y === this.y && z === this.z) return;
    checkPosition(x, y, z);
    this.x = x;
    this.y = y;
    this.z = z;
    this.#onChange();
  }

  jumpTo(space: string, x: number, y: number, z = this.z): void {
    this.moveTo(x, y, z);
    this.space = space;
    this.#lastX = x;
    this.#lastY = y;
    this.#lastZ = z;
    this.#move.ms = 0;
    this.#onChange();
  }

  resize(width: number, height: number, depth = this.depth): void {
    if (width === this.width && height === this.height && depth === this.depth) return;
    checkSize(width, height, depth);
    this.width = width;
    this.height = height;
    this.depth = depth;
    this.#onChange();
  }

  dispose(): void {
    this.isDisposed = true;
    this.#onChange();
  }

  /** Updates the velocity for `ms` of game time. Returns whether the observer counts as moving. */
  measure(ms: number): boolean {
    const dx = this.x - this.#lastX;
    const dy = this.y - this.#lastY;
    const dz = (this.z ?? 0) - (this.#lastZ ?? this.z ?? 0);
    this.#lastX = this.x;
    this.#lastY = this.y;
    this.#lastZ = this.z;
    this.#msSinceMove += ms;
    const move = this.#move;
    if (dx !== 0 || dy !== 0 || dz !== 0) {
      move.x = dx;
      move.y = dy;
      move.z = dz;
      // A move that took no game time is a jump.
      move.ms = ms > 0 ? this.#msSinceMove : 0;
      this.#msSinceMove = 0;
    } else if (this.#msSinceMove >= STOP_AFTER_MS) {
      move.ms = 0;
    }
    if (move.ms === 0) this.#msSinceMove = 0;
    return move.ms > 0;
  }
}
