import type { Cell } from '../../content/grid.ts';
import { cellsIn } from '../text-grid/cells-in.ts';
import type { Plan, Room } from './plan.ts';
import type { Square, Squares } from './squares.ts';

/** A plan with some of its rooms filled in. No room covers the plan's doorways and entities. */
export class Layout {
  readonly plan: Plan;
  /** Row by row. */
  readonly #squares: readonly (Square | undefined)[];
  /** 1 for the cells of rooms that still wait for a template. */
  readonly #pending: Uint8Array;
  readonly #fillings: ReadonlyMap<Room, Squares>;

  constructor(plan: Plan, fillings: ReadonlyMap<Room, Squares> = new Map()) {
    const squares = plan.squares.flat();
    this.plan = plan;
    this.#squares = squares;
    this.#pending = new Uint8Array(squares.length);
    this.#fillings = fillings;
    // Always in the plan's order, so that a shared wall does not depend on which room was filled first.
    for (const room of plan.rooms) {
      const filling = room.squares ?? fillings.get(room);
      for (const { column, row } of cellsIn(room)) {
        const at = row * plan.width + column;
        const own = plan.squares[row]?.[column];
        if (own?.isDoorway || own?.entity) continue;
        if (!filling) this.#pending[at] = 1;
        squares[at] = filling?.[row - room.y]?.[column - room.x] ?? squares[at];
      }
    }
  }

  with(room: Room, squares: Squares): Layout {
    return new Layout(this.plan, new Map(this.#fillings).set(room, squares));
  }

  get cells(): Cell[] {
    return cellsIn({ x: 0, y: 0, width: this.plan.width, height: this.plan.height });
  }

  at(cell: Cell): Square | undefined {
    return this.#squares[this.#indexOf(cell)];
  }

  /** Whether a template has yet to say what is there. */
  isPending(cell: Cell): boolean {
    return this.#pending[this.#indexOf(cell)] === 1;
  }

  /** Whether it can be walked across. An exit cannot, since it takes the walker away. */
  isFree(cell: Cell): boolean {
    const square = this.at(cell);
    return square !== undefined && !square.terrain.solid && square.entity?.type !== 'Exit';
  }

  #indexOf({ column, row }: Cell): number {
    return column < 0 || column >= this.plan.width ? -1 : row * this.plan.width + column;
  }
}
