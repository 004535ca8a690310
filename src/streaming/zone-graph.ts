import RBush, { type BBox } from 'rbush';
import { areaOverlaps, areasTouch } from '../base/area.ts';
import {
  type Box,
  boxAt,
  columnOf,
  distanceTo,
  inflate,
  overlaps,
  type Point,
  TOUCH_DISTANCE,
  touches,
  union,
} from '../base/geometry.ts';
import type { ZoneNode } from './zone-node.ts';

interface Item<Zone> extends BBox {
  readonly zone: Zone;
  /** Around its bounds and its triggers. */
  readonly reach: Box;
  /** The zone's place in the file, which makes every answer's order repeatable. */
  readonly order: number;
}

/** Brings out, with `reveal`, zones that are in the world and not yet in the graph. */
export interface Unrevealed {
  near(space: string, box: Box): void;
  withId(id: string): void;
}

const EVERYWHERE = { minX: -Infinity, minY: -Infinity, maxX: Infinity, maxY: Infinity };

/** Which zones are where, and which are next to which. No query costs more in a larger world. */
export class ZoneGraph<Zone extends ZoneNode> {
  /** Grows whenever a zone comes or goes, or its bounds, triggers or links change. */
  revision = 0;
  readonly #items = new Map<string, Item<Zone>>();
  readonly #trees = new Map<string, RBush<Item<Zone>>>();
  readonly #linkedFrom = new Map<string, Set<Zone>>();
  /** 3D spaces, which are indexed by their ground plan: x and z. */
  readonly #deep = new Set<string>();
  readonly #unrevealed: Unrevealed;
  #nextOrder = 0;

  constructor(unrevealed: Unrevealed) {
    this.#unrevealed = unrevealed;
  }

  /** Takes in the zones that a world opens with. */
  load(zones: Iterable<Zone>): void {
    const bySpace = new Map<string, Item<Zone>[]>();
    for (const zone of zones) {
      const items = bySpace.get(zone.space) ?? [];
      bySpace.set(zone.space, items);
      items.push(this.#index(zone, this.#nextOrder++));
    }
    for (const [space, items] of bySpace) this.#treeOf(space).load(items);
  }

  get spaces(): Iterable<string> {
    return this.#trees.keys();
  }

  hasSpace(space: string): boolean {
    return this.#trees.has(space);
  }

  /** The zones whose bounds or triggers may touch a box. */
  near(space: string, box: Box): Zone[] {
    const around = inflate(box, TOUCH_DISTANCE);
    this.#unrevealed.near(space, around);
    const plan = this.#planOf(space, around);
    const found = this.#trees.get(space)?.search(plan) ?? [];
    return found
      .filter(({ reach }) => touches(reach, box))
      .sort((a, b) => a.order - b.order)
      .map(({ zone }) => zone);
  }

  /** The zones with a trigger that a box overlaps. */
  triggeredBy(space: string, box: Box): Zone[] {
    return this.near(space, box).filter((zone) => isTriggeredBy(zone, box));
  }

  /** The zones whose bounds a box overlaps. */
  under(space: string, box: Box): Zone[] {
    return this.near(space, box).filter((zone) => overlaps(zone.bounds, box));
  }

  /** In 3D, the highest zone that a point is above. Ground has no height for anybody to be in. */
  beneath(space: string, point: Point): Zone | undefined {
    if (!this.#deep.has(space)) return undefined;
    const below = this.near(space, columnOf(boxAt(point))).filter((zone) => isAbove(point, zone));
    return below.sort((a, b) => distanceTo(a.bounds, point) - distanceTo(b.bounds, point))[0];
  }

  /** The zone under a point or else the closest, if the space has any. */
  nearest(space: string, point: Point): Zone | undefined {
    if (!this.hasSpace(space)) return undefined;
    const box = boxAt(point);
    let found = this.under(space, box).slice(-1);
    for (let margin = 1; found.length === 0; margin *= 2)
      found = this.near(space, inflate(box, margin));
    return found.sort((a, b) => distanceTo(a.bounds, point) - distanceTo(b.bounds, point))[0];
  }

  /** The zones whose triggers touch this one's, corners too, and those linked either way. */
  neighboursOf(zone: Zone): Set<Zone> {
    const neighbours = new Set(this.#linkedFrom.get(zone.id));
    for (const id of zone.links) {
      this.#unrevealed.withId(id);
      const linked = this.#items.get(id);
      if (linked) neighbours.add(linked.zone);
    }
    for (const trigger of zone.triggers) {
      for (const other of this.near(zone.space, trigger)) {
        if (other.triggers.some((area) => areasTouch(area, trigger))) neighbours.add(other);
      }
    }
    neighbours.delete(zone);
    return neighbours;
  }

  /** Runs `change`, which alters a zone's bounds, triggers or links, and indexes the zone anew. */
  revise(zone: Zone, change: () => void): void {
    const item = this.#items.get(zone.id);
    const tree = this.#trees.get(zone.space);
    if (item?.zone !== zone || !tree) return;
    for (const id of zone.links) this.#linkedFrom.get(id)?.delete(zone);
    change();
    tree.remove(item).insert(this.#index(zone, item.order));
    this.revision++;
  }

  insert(zone: Zone): void {
    this.reveal(zone, this.#nextOrder++);
    this.revision++;
  }

  /** Takes in a zone that no answer so far should have had, and so changes none. */
  reveal(zone: Zone, order: number): void {
    this.#treeOf(zone.space).insert(this.#index(zone, order));
  }

  /** A space goes with its last zone. */
  remove(zone: Zone): void {
    const item = this.#items.get(zone.id);
    const tree = this.#trees.get(zone.space);
    if (!item || !tree) return;
    for (const id of zone.links) this.#linkedFrom.get(id)?.delete(zone);
    this.#items.delete(zone.id);
    if (!tree.remove(item).collides(EVERYWHERE)) this.#trees.delete(zone.space);
    this.revision++;
  }

  #treeOf(space: string): RBush<Item<Zone>> {
    const tree = this.#trees.get(space) ?? new RBush<Item<Zone>>();
    this.#trees.set(space, tree);
    return tree;
  }

  #index(zone: Zone, order: number): Item<Zone> {
    const { bounds, triggers } = zone;
    const reach = triggers[0] === bounds ? bounds : union([bounds, ...triggers]);
    if (bounds.z !== undefined) this.#deep.add(zone.space);
    const { minX, minY, maxX, maxY } = this.#planOf(zone.space, reach);
    const item = { minX, minY, maxX, maxY, zone, reach, order };
    this.#items.set(zone.id, item);
    for (const id of zone.links) {
      this.#linkedFrom.set(id, (this.#linkedFrom.get(id) ?? new Set<Zone>()).add(zone));
    }
    return item;
  }

  #planOf(space: string, box: Box): BBox {
    const { x, z, width, depth = 0 } = box;
    if (!this.#deep.has(space)) return toBBox(box);
    return { minX: x, maxX: x + width, minY: z ?? -Infinity, maxY: (z ?? Infinity) + depth };
  }
}

export function isAbove(point: Point, { bounds }: ZoneNode): boolean {
  const top = bounds.y + bounds.height;
  return bounds.z !== undefined && point.y >= top && overlaps(columnOf(bounds), boxAt(point));
}

export function isTriggeredBy(zone: ZoneNode, box: Box): boolean {
  return zone.triggers.some((trigger) => areaOverlaps(trigger, box));
}

/** Not typed as rbush's `BBox`, which would make games install its types. */
export function toBBox({ x, y, width, height }: Box) {
  return { minX: x, minY: y, maxX: x + width, maxY: y + height };
}
