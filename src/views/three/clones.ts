import type { Mesh } from 'three';
import { Scope } from '../../base/scope.ts';
import type { Resource, Resources } from './resources.ts';

/**
 * Lets the game's clones outlast their originals, whose geometry and images they share. Nothing tells
 * of a clone's end, so what it holds is given back once it is collected, or with the view.
 */
export class Clones {
  readonly #resources: Resources;
  readonly #report: (error: unknown) => void;
  readonly #scopes = new Set<Scope>();
  readonly #collected = new FinalizationRegistry<Scope>((scope) => {
    this.#scopes.delete(scope);
    scope.dispose();
  });

  constructor(resources: Resources, report: (error: unknown) => void) {
    this.#resources = resources;
    this.#report = report;
  }

  /** Has every clone of `mesh` hold `shared`. Cloning a group clones each mesh in it. */
  follow(mesh: Mesh, shared: readonly Resource[]): void {
    const plainClone = mesh.clone;
    mesh.clone = (recursive) => this.#adopt(plainClone.call(mesh, recursive), shared);
  }

  dispose(): void {
    for (const scope of this.#scopes) scope.dispose();
  }

  #adopt(clone: Mesh, shared: readonly Resource[]): Mesh {
    const scope = new Scope('a clone', this.#report);
    const hold = this.#resources.holderFor(scope);
    for (const resource of shared) hold(resource);
    this.#scopes.add(scope);
    this.#collected.register(clone, scope);
    this.follow(clone, shared);
    return clone;
  }
}
