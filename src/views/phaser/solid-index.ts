import { Structs } from 'phaser';
import { type Area, translateArea } from '../../base/area.ts';
import type { Box } from '../../base/geometry.ts';
import { finish } from '../../base/job.ts';
import { toBBox } from '../../base/to-bbox.ts';
import { tilesBlock } from '../../content/solid-ahead.ts';
import {
  type Entity,
  followSolids,
  type Job,
  type Solids,
  solidShapesOf,
  type World,
  type Zone,
} from '../../core.ts';
import { isInShownSpace } from '../shared/shown-space.ts';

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

/** An entity's shapes from its anchor, with all that they depend on. */
interface EntityShapes {
  readonly look: Entity['look'];
  readonly solid: unknown;
  readonly shapes: readonly Area[];
}

/** Finds what is solid near a body. A zone's shapes are made only in a game that has a collider. */
export class SolidIndex {
  isWanted = false;
  /** While it is open. */
  world: World | undefined;
  readonly attached = new Set<Zone>();
  readonly #zones = new Map<Zone, { tree: Tree; solids: Solids }>();
  readonly #entities = new WeakMap<Entity, EntityShapes>();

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

  /**
   * The shapes of cells and entities that block a body, which may be `mover`'s.
   * It runs for each body in each step, where `flatMap` would take most of the time.
   */
  shapesIn(place: Place, mover: Entity | undefined): Area[] {
    const { world } = this;
    if (!world) return [];
    const shapes: Area[] = [];
    for (const zone of this.attached) {
      if (isInShownSpace(zone, place.space)) this.#addCells(shapes, zone, place);
    }
    for (const zone of mover?.outlivesZones ? world.zonesAt(place) : []) {
      if (zone.state === 'loaded' && tilesBlock(zone, mover)) this.#addCells(shapes, zone, place);
    }
    for (const entity of world.entitiesAt(place)) {
      if (entity === mover) continue;
      for (const shape of this.#shapesOf(entity)) shapes.push(translateArea(shape, entity));
    }
    return shapes;
  }

  /** Kept, since cutting an outline into pieces is too slow to do for each body in each step. */
  #shapesOf(entity: Entity): readonly Area[] {
    const { look, props } = entity;
    const known = this.#entities.get(entity);
    if (known?.look === look && known.solid === props.solid) return known.shapes;
    const shapes = solidShapesOf(entity);
    this.#entities.set(entity, { look, solid: props.solid, shapes });
    return shapes;
  }

  #addCells(shapes: Area[], zone: Zone, box: Box): void {
    // It loaded before the game had any collider.
    if (!this.#zones.has(zone)) finish(this.prepare(zone));
    const cells = this.#zones.get(zone);
    if (!cells) return;
    cells.solids.update();
    for (const { shape } of cells.tree.search(toBBox(box))) shapes.push(shape);
  }
}
