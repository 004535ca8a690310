/** A binary heap of cells, the least rank first. It allocates nothing once it has grown. */
export class OpenList {
  size = 0;
  readonly #ranks: number[] = [];
  readonly #cells: number[] = [];

  push(cell: number, rank: number): void {
    let slot = this.size++;
    while (slot > 0) {
      const parent = (slot - 1) >> 1;
      if (this.#rankAt(parent) <= rank) break;
      this.#move(parent, slot);
      slot = parent;
    }
    this.#ranks[slot] = rank;
    this.#cells[slot] = cell;
  }

  pop(): number {
    const first = this.#cells[0] as number;
    const last = --this.size;
    let slot = 0;
    for (let child = 1; child < last; child = 2 * slot + 1) {
      if (child + 1 < last && this.#rankAt(child + 1) < this.#rankAt(child)) child++;
      if (this.#rankAt(child) >= this.#rankAt(last)) break;
      this.#move(child, slot);
      slot = child;
    }
    this.#move(last, slot);
    return first;
  }

  #rankAt(slot: number): number {
    return this.#ranks[slot] as number;
  }

  #move(from: number, to: number): void {
    this.#ranks[to] = this.#rankAt(from);
    this.#cells[to] = this.#cells[from] as number;
  }
}
