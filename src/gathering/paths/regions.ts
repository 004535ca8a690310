import type { CellRange } from '../../content/grid.ts';

const LAST_LABEL = 0xffff;

/** Knows which free cells are joined, so that no search is spent on what cannot be reached. */
export class Regions {
  readonly #cells: Uint16Array;
  readonly #side: number;
  /** Filled one region at a time, as they are asked about. 0 is a cell that has none yet. */
  #labels: Uint16Array | undefined;
  #count = 0;

  constructor(cells: Uint16Array, side: number) {
    this.#cells = cells;
    this.#side = side;
  }

  /** Whether a walk from a free cell can end on a range of cells, or beside it. */
  leadsTo(start: number, { left, top, right, bottom }: CellRange): boolean {
    const side = this.#side;
    const labels = this.#labelled(start);
    for (let row = Math.max(0, top - 1); row <= Math.min(side - 1, bottom + 1); row++) {
      const beyond = row < top || row > bottom ? 0 : 1;
      const last = Math.min(side - 1, right + beyond);
      for (let column = Math.max(0, left - beyond); column <= last; column++) {
        if (labels[row * side + column] === labels[start]) return true;
      }
    }
    return false;
  }

  /** A cell has become free, or ceased to be. */
  review(cell: number): void {
    const labels = this.#labels;
    if (!labels) return;
    const around = [cell - 1, cell + 1, cell - this.#side, cell + this.#side];
    const joined = new Set(around.filter((at) => this.#cells[at] === 0).map((at) => labels[at]));
    // A felled tree mostly only adds its cell to the region around it.
    if (this.#cells[cell] === 0 && joined.size <= 1) labels[cell] = [...joined][0] ?? 0;
    else this.#labels = undefined;
  }

  #labelled(start: number): Uint16Array {
    if (!this.#labels || this.#count === LAST_LABEL) {
      this.#labels = new Uint16Array(this.#cells.length);
      this.#count = 0;
    }
    const labels = this.#labels;
    if (labels[start] !== 0) return labels;
    const label = ++this.#count;
    const open: number[] = [];
    const reach = (cell: number) => {
      if (this.#cells[cell] !== 0 || labels[cell] !== 0) return;
      labels[cell] = label;
      open.push(cell);
    };
    reach(start);
    for (let cell = open.pop(); cell !== undefined; cell = open.pop()) {
      reach(cell - 1);
      reach(cell + 1);
      reach(cell - this.#side);
      reach(cell + this.#side);
    }
    return labels;
  }
}
