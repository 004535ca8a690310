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
    const placedBefore = this.#placed.length;
    let next = 0;
    const slots = names.map((name) => {
      const found = this.#placed.findIndex((slot, index) => index >= next && slot.name === name);
      const slot = this.#placed[found] ?? this.#place(name, next);
      next = (found < 0 ? next : found) + 1;
      slot.users++;
      return slot;
    });
    if (this.#placed.length > placedBefore) this.#arrange();
    scope.defer(() => this.#release(slots));
    return slots.map((slot) => slot.node);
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
    for (const slot of slots) if (--slot.users === 0) this.#host.destroy(slot.node);
    this.#placed = this.#placed.filter((slot) => slot.users > 0);
  }

  #arrange(): void {
    this.#host.arrange([...this.#placed, ...this.#waiting].map((slot) => slot.node));
  }
}
