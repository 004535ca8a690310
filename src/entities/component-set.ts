import { copyData } from '../base/plain-data.ts';
import type { Component } from './component.ts';
import type { Entity } from './entity.ts';

/** How far through its lifecycle hooks a component has come. */
export const Phase = { absent: 0, spawned: 1, attached: 2 } as const;
export type Phase = (typeof Phase)[keyof typeof Phase];

interface Instance {
  readonly component: Component;
  readonly data: object;
  phase: Phase;
}

type Hook = 'spawn' | 'attach' | 'arrive' | 'update' | 'detach' | 'despawn';

/** One entity's components. Each hook is matched by its opposite, whatever happens in between. */
export class ComponentSet {
  readonly #entity: Entity;
  readonly #report: (error: unknown) => void;
  /** Replaced, never changed, so that a hook may add or remove components. */
  #instances: readonly Instance[] = [];

  constructor(entity: Entity, report: (error: unknown) => void) {
    this.#entity = entity;
    this.#report = report;
  }

  get all(): readonly { readonly component: Component; readonly data: object }[] {
    return this.#instances;
  }

  /** Whether attaching, detaching, arriving or updating has anything to call. */
  get hasHooks(): boolean {
    return this.#instances.some(
      ({ component: { attach, arrive, update, detach } }) => attach || arrive || update || detach,
    );
  }

  get owesDespawnHook(): boolean {
    return this.#instances.some(
      ({ component, phase }) => component.despawn && phase !== Phase.absent,
    );
  }

  get(component: Component): object | undefined {
    for (const instance of this.#instances)
      if (instance.component === component) return instance.data;
    return undefined;
  }

  add(component: Component, initial: object): void {
    const instance = { component, data: copyData(initial, component.name), phase: Phase.absent };
    this.#instances = [...this.#instances, instance];
  }

  /** `onRemoved` comes before the component's last hooks. */
  remove(component: Component, onRemoved?: () => void): void {
    const removed = this.#instances.find((instance) => instance.component === component);
    if (!removed) return;
    this.#instances = this.#instances.filter((instance) => instance !== removed);
    onRemoved?.();
    this.#lower(removed, Phase.absent);
  }

  /** Runs the hooks that lead to a phase: in order on the way up, in reverse on the way down. */
  driveTo(phase: Phase): void {
    if (this.#instances.length === 0) return;
    this.lowerTo(phase);
    if (phase >= Phase.spawned) this.#raise(Phase.absent, Phase.spawned, 'spawn');
    if (phase >= Phase.attached) this.#raise(Phase.spawned, Phase.attached, 'attach');
  }

  /** As `driveTo`, but a component that has not come so far stays where it is. */
  lowerTo(phase: Phase): void {
    for (const instance of this.#instances.toReversed()) this.#lower(instance, phase);
  }

  update(ms: number): void {
    this.#callAttached('update', ms);
  }

  arrive(from: Entity['zone'] | undefined): void {
    this.#callAttached('arrive', from);
  }

  #callAttached(hook: Hook, argument: unknown): void {
    for (const instance of this.#instances) {
      if (this.#entity.state !== 'attached') return;
      if (instance.phase === Phase.attached) this.#call(instance, hook, argument);
    }
  }

  #raise(from: Phase, to: Phase, hook: Hook): void {
    for (const instance of this.#instances) {
      // An earlier hook may have removed this component.
      if (instance.phase !== from || !this.#instances.includes(instance)) continue;
      instance.phase = to;
      this.#call(instance, hook);
    }
  }

  #lower(instance: Instance, phase: Phase): void {
    while (instance.phase > phase) {
      const hook = instance.phase === Phase.attached ? 'detach' : 'despawn';
      instance.phase = hook === 'detach' ? Phase.spawned : Phase.absent;
      this.#call(instance, hook);
    }
  }

  #call({ component, data }: Instance, hook: Hook, argument?: unknown): void {
    try {
      component[hook]?.(data, this.#entity, argument as never);
    } catch (error) {
      this.#report(error);
    }
  }
}
