import type { Entity, Job, Zone } from '../../core.ts';
import type { Thing } from '../simulation/thing.ts';
import type { Context } from './context.ts';

/** A sweep reads the zone's file, so it waits until there is this much to gain. */
const NODES_A_SWEEP = 32;

/** Destroys the nodes that were used up out of sight, which would otherwise fill the save until a visit. */
export class Sweeper {
  readonly #context: Context;
  /** By zone, how many nodes have gone since its last sweep. */
  readonly #counts = new Map<string, number>();
  readonly #due = new Set<string>();
  #stopJob: (() => void) | undefined;

  constructor(context: Context) {
    this.#context = context;
  }

  count({ isGone, zone }: Thing): void {
    if (!isGone || zone === undefined) return;
    const count = (this.#counts.get(zone) ?? 0) + 1;
    this.#counts.set(zone, count);
    if (count >= NODES_A_SWEEP) this.#due.add(zone);
  }

  sweepWhatIsDue(): void {
    if (this.#due.size > 0) this.#stopJob ??= this.#context.world.run(this.#sweepAll());
  }

  stop(): void {
    this.#stopJob?.();
  }

  *#sweepAll(): Job {
    for (const id of this.#due) {
      this.#due.delete(id);
      this.#counts.delete(id);
      const zone = this.#context.world.zones.get(id);
      if (zone?.state === 'unloaded') yield* this.#sweep(zone);
    }
    this.#stopJob = undefined;
  }

  /** Copies of the nodes are shown as a load would show them, so each leaves its stump and its event. */
  *#sweep(zone: Zone): Job {
    const { animations } = this.#context;
    const copies = (yield* this.#peek(zone)).filter((entity) => this.#spentNodeOf(entity));
    for (const copy of copies) animations.add(copy);
    try {
      yield* animations.ready();
      for (const copy of copies) {
        // Its zone may have begun to load meanwhile.
        const node = this.#spentNodeOf(copy);
        if (node) animations.showNode(copy, node);
        yield;
      }
    } finally {
      for (const copy of copies) animations.delete(copy);
    }
  }

  *#peek(zone: Zone): Job<readonly Entity[]> {
    try {
      return (yield* this.#context.world.peek(zone)).entities;
    } catch {
      // Nothing is lost: they wait for the next sweep, or a visit.
      return [];
    }
  }

  #spentNodeOf({ id, state }: Entity): Thing | undefined {
    const { world, state: simulation } = this.#context;
    const thing = simulation.land.things.get(id);
    if (!thing?.isGone || state !== 'unloaded' || this.#context.isInUse(id)) return undefined;
    return world.locate(id).state === 'unloaded' ? thing : undefined;
  }
}
