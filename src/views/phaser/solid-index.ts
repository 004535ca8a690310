import { Structs } from 'phaser';
import { type Area, translateArea } from '../../base/area.ts';
import type { Box } from '../../base/geometry.ts';
import { finish } from '../../base/job.ts';
import {
  type Entity,
  followSolids,
  type Job,
  type Solids,
  solidShapesOf,
  type World,
  type Zone,
} from '../../core.ts';

type Place = Box & { readonly space: string | undefined };

interface Leaf {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly shape: Area;
}

/** The R-tree that Arcade itself uses, whose methods Phaser's types leave out. */
interface Tree {
  insert(leaf: Leaf): void;
  remove(leaf: Leaf): void;
  search(box: { minX: number; minY: number; maxX: number; maxY: number }): Leaf[];
}

/** Finds what is solid near a body. A zone's shapes are made only in a game that has a collider. */
export class SolidIndex {
  isWanted = false;
  /** While it is open. */
  world: World | undefined;
  readonly attached = new Set<Zone>();
  readonly #zones = new Map<Zone, { tree: Tree; solids: Solids }>();

  *prepare(zone: Zone): Job {
    if (!this.isWanted) return;
    const tree = new Structs.RTree() as Tree;
    const solids = yield* followSolids(zone, (shape) => {
      const { x, y, width, height } = shape;
      const leaf = { left: x, top: y, right: x + width, bottom: y + height, shape };
      tree.insert(leaf);
      return () => tree.remove(leaf);
    });
    this.#zones.set(zone, { tree, solids });
    zone.scope.defer(() => this.#zones.delete(zone));
  }

  /** The shapes of attached zones' cells and entities, less the entities that `isExempt` picks. */
  shapesIn(place: Place, isExempt: (entity: Entity) => boolean): Area[] {
    if (!this.world) return [];
    const entities = this.world.entitiesAt(place).filter((entity) => !isExempt(entity));
    const ofEntities = entities.flatMap((entity) =>
      solidShapesOf(entity).map((shape) => translateArea(shape, entity)),
    );
    return [...this.#cellsIn(place), ...ofEntities];
  }

  #cellsIn({ x, y, width, height, space }: Place): Area[] {
    const box = { minX: x, minY: y, maxX: x + width, maxY: y + height };
    return [...this.attached].flatMap((zone) => {
      if (zone.space !== (space ?? zone.space)) return [];
      // It loaded before the game had any collider.
      if (!this.#zones.has(zone)) finish(this.prepare(zone));
      const { tree, solids } = this.#zones.get(zone) ?? {};
      solids?.update();
      return tree?.search(box).map(({ shape }) => shape) ?? [];
    });
  }
}
