import type { Scope } from '../../base/scope.ts';

/** How an engine keeps its list of layers. */
export interface StackHost<Node> {
  create(name: string): Node;
  /** The nodes from back to front, whenever that changes. */
  arrange(nodes: readonly Node[]): void;
  destroy(node: Node): void;
}

interface Slot<Node> {
  readonly name: string;
  readonly node: Node;
  users: number;
}

/**
 * Merges the layers of every zone by name, so that a roof covers the ground of the next zone too,
 * and objects sort across borders. Each zone's own order always holds.
 */
export class LayerStack<Node> {
  readonly #host: StackHost<Node>;
  #placed: Slot<Node>[] = [];
  /** Asked for by name before any zone had such a layer. They wait in front. */
  #waiting: Slot<Node>[] = [];
  /** Each zone's slots, in its own order. */
  readonly #claims = new Set<readonly Slot<Node>[]>();
  readonly #named = new Map<string, Slot<Node>>();

  constructor(host: StackHost<Node>) {
    this.#host = host;
  }

  /** The layer of this name, which from now on outlives the zones that use it. */
  named(name: string): Node {
    let slot = this.#named.get(name);
    if (slot) return slot.node;
    slot = this.#placed.find((other) => other.name === name);
    if (!slot) {
      slot = this.#create(name);
      this.#waiting.push(slot);
      this.#arrange();
    }
    slot.users++;
    this.#named.set(name, slot);
    return slot.node;
  }

  /** A node for each of a zone's layers, held until `scope` ends. */
  claim(names: readonly string[], scope: Scope): Node[] {
    const slots: Slot<Node>[] = [];
    this.#claims.add(slots);
    let hasChanged = false;
    let next = 0;
    for (const name of names) {
      let slot = this.#placed.find((other, index) => index >= next && other.name === name);
      if (!slot) hasChanged = true;
      slot ??= this.#bringForward(name, next) ?? this.#place(name, next);
      next = this.#placed.indexOf(slot) + 1;
      slot.users++;
      slots.push(slot);
    }
    if (hasChanged) this.#arrange();
    scope.defer(() => this.#release(slots));
    return slots.map((slot) => slot.node);
  }

  /**
   * Two layers that no zone had together were put in order by a guess. This moves one from behind
   * `index` to there, with all that must stay in front of it, unless a zone needs it where it is.
   */
  #bringForward(name: string, index: number): Slot<Node> | undefined {
    const behind = this.#placed.slice(0, index);
    const slot = behind.findLast((other) => other.name === name);
    if (!slot) return undefined;
    const moved = [slot];
    for (const other of behind) if (this.#mustCover(other, moved)) moved.push(other);
    if (moved.at(-1) === behind.at(-1)) return undefined;
    this.#placed.splice(0, index, ...behind.filter((other) => !moved.includes(other)), ...moved);
    return slot;
  }

  /** Whether a zone has `slot` straight in front of any of `others`. */
  #mustCover(slot: Slot<Node>, others: readonly Slot<Node>[]): boolean {
    const under = [...this.#claims].map((slots) => slots[slots.indexOf(slot) - 1]);
    return others.some((other) => under.includes(other));
  }

  #place(name: string, index: number): Slot<Node> {
    const slot = this.#waiting.find((other) => other.name === name) ?? this.#create(name);
    this.#waiting = this.#waiting.filter((other) => other !== slot);
    this.#placed.splice(index, 0, slot);
    return slot;
  }

  #create(name: string): Slot<Node> {
    return { name, node: this.#host.create(name), users: 0 };
  }

  #release(slots: readonly Slot<Node>[]): void {
    this.#claims.delete(slots);
    for (const slot of slots) if (--slot.users === 0) this.#host.destroy(slot.node);
    this.#placed = this.#placed.filter((slot) => slot.users > 0);
  }

  #arrange(): void {
    this.#host.arrange([...this.#placed, ...this.#waiting].map((slot) => slot.node));
  }
}
