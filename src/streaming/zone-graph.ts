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
import { SetsByKey } from '../base/sets-by-key.ts';
import type { GraphChanges, Region } from './region.ts';
import { type Plan, SpaceTree } from './space-tree.ts';
import type { ZoneNode } from './zone-node.ts';

export interface Ordered<Zone> {
  readonly zone: Zone;
  /** The zone's place in the file, which makes every answer's order repeatable. */
  readonly order: number;
}

interface Item<Zone> extends Ordered<Zone>, Plan {
  /** Around its bounds and its triggers. */
  readonly reach: Box;
}

/** Zones with no links that the graph asks for each time, so that it keeps none of them in memory. */
export interface Borrowed<Zone> {
  /** Those whose bounds or triggers may touch a box. */
  near(space: string, box: Box): Ordered<Zone>[];
  withId(id: string): Ordered<Zone> | undefined;
}

/** Which zones are where, and which are next to which. No query costs more in a larger world. */
export class ZoneGraph<Zone extends ZoneNode> {
  readonly #items = new Map<string, Item<Zone>>();
  readonly #trees = new Map<string, SpaceTree<Item<Zone>>>();
  readonly #linkedFrom = new SetsByKey<Zone>();
  readonly #borrowed: Borrowed<Zone>;
  #nextOrder = 0;
  #changes: GraphChanges = new SetsByKey();
  #searched: Region[] | undefined;

  constructor(borrowed: Borrowed<Zone>) {
    this.#borrowed = borrowed;
  }

  /** Takes in the zones that a world opens with. */
  load(zones: Iterable<Zone>): void {
    const bySpace = new Map<string, Item<Zone>[]>();
    for (const zone of zones) {
      const items = bySpace.get(zone.space) ?? [];
      bySpace.set(zone.space, items);
      items.push(this.#index(zone, this.#nextOrder++));
    }
    for (const [space, items] of bySpace) this.#trees.get(space)?.add(items);
  }

  get spaces(): Iterable<string> {
    return this.#trees.keys();
  }

  hasSpace(space: string): boolean {
    return this.#trees.has(space);
  }

  get hasChanges(): boolean {
    return this.#changes.size > 0;
  }

  /** The changes since it was last asked. An answer holds unless it came from where one of them is. */
  takeChanges(): GraphChanges {
    const changes = this.#changes;
    this.#changes = new SetsByKey();
    return changes;
  }

  /** Runs `ask`, and adds to `searched` every region in which it looks. */
  noting<Answer>(searched: Region[], ask: () => Answer): Answer {
    const outer = this.#searched;
    this.#searched = searched;
    try {
      return ask();
    } finally {
      this.#searched = outer;
    }
  }

  /** The zones whose bounds or triggers may touch a box. */
  near(space: string, box: Box): Zone[] {
    this.#searched?.push({ space, box });
    const items = this.#trees.get(space)?.search(inflate(box, TOUCH_DISTANCE)) ?? [];
    const found: Ordered<Zone>[] = items.filter(({ reach }) => touches(reach, box));
    for (const borrowed of this.#borrowed.near(space, box)) {
      if (!this.#items.has(borrowed.zone.id)) found.push(borrowed);
    }
    return found.sort((a, b) => a.order - b.order).map(({ zone }) => zone);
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
    if (!this.#trees.get(space)?.isDeep) return undefined;
    const below = this.near(space, columnOf(boxAt(point))).filter((zone) => isAbove(point, zone));
    return closestTo(point, below);
  }

  /** The zone that a point is in or, in 3D, above. Of several, the last in the file. */
  ownerAt(space: string, point: Point): Zone | undefined {
    return this.under(space, boxAt(point)).at(-1) ?? this.beneath(space, point);
  }

  /** A point's owner or else the closest zone, if the space has any. */
  nearest(space: string, point: Point): Zone | undefined {
    const owner = this.ownerAt(space, point);
    if (owner || !this.hasSpace(space)) return owner;
    const box = boxAt(point);
    let found: Zone[] = [];
    for (let margin = 1; found.length === 0; margin *= 2)
      found = this.near(space, inflate(box, margin));
    return closestTo(point, found);
  }

  /** The zones whose triggers touch this one's, corners too, and those linked either way. */
  neighboursOf(zone: Zone): Set<Zone> {
    const neighbours = this.#linkedWith(zone);
    for (const trigger of zone.triggers) {
      for (const other of this.near(zone.space, trigger)) {
        if (other === zone || neighbours.has(other)) continue;
        if (other.triggers.some((area) => areasTouch(area, trigger))) neighbours.add(other);
      }
    }
    neighbours.delete(zone);
    return neighbours;
  }

  /**
   * Runs `change`, which alters a zone's bounds, triggers or links, and indexes the zone anew. One
   * that was borrowed is the graph's own from then on.
   */
  revise(zone: Zone, change: () => void): void {
    const item = this.#items.get(zone.id);
    const known = item ?? this.#borrowed.withId(zone.id);
    if (known?.zone !== zone) return;
    this.#noteChange(zone);
    for (const id of zone.links) this.#linkedFrom.delete(id, zone);
    if (item) this.#treeOf(zone).delete(item);
    change();
    this.insert(zone, known.order);
  }

  insert(zone: Zone, order = this.#nextOrder++): void {
    this.#noteChange(zone);
    this.#treeOf(zone).add([this.#index(zone, order)]);
  }

  /** A space goes with its last zone. */
  remove(zone: Zone): void {
    const item = this.#items.get(zone.id);
    const tree = this.#trees.get(zone.space);
    if (!item || !tree) return;
    this.#noteChange(zone);
    for (const id of zone.links) this.#linkedFrom.delete(id, zone);
    this.#items.delete(zone.id);
    tree.delete(item);
    if (tree.isEmpty) this.#trees.delete(zone.space);
  }

  #linkedWith(zone: Zone): Set<Zone> {
    const zones = new Set(this.#linkedFrom.get(zone.id));
    for (const id of zone.links) {
      const linked = this.#items.get(id) ?? this.#borrowed.withId(id);
      if (linked) zones.add(linked.zone);
    }
    return zones;
  }

  #noteChange(zone: Zone): void {
    for (const changed of this.#linkedWith(zone).add(zone)) {
      const { space } = changed;
      this.#changes.add(space, { space, box: reachOf(changed), isNewSpace: !this.hasSpace(space) });
    }
  }

  #treeOf({ space, bounds }: Zone): SpaceTree<Item<Zone>> {
    const tree = this.#trees.get(space) ?? new SpaceTree<Item<Zone>>(bounds);
    this.#trees.set(space, tree);
    return tree;
  }

  #index(zone: Zone, order: number): Item<Zone> {
    const reach = reachOf(zone);
    const { minX, minY, maxX, maxY } = this.#treeOf(zone).planOf(reach);
    const item = { minX, minY, maxX, maxY, zone, reach, order };
    this.#items.set(zone.id, item);
    for (const id of zone.links) this.#linkedFrom.add(id, zone);
    return item;
  }
}

function reachOf({ bounds, triggers }: ZoneNode): Box {
  return triggers[0] === bounds ? bounds : union([bounds, ...triggers]);
}

function closestTo<Zone extends ZoneNode>(point: Point, zones: Zone[]): Zone | undefined {
  return zones.sort((a, b) => distanceTo(a.bounds, point) - distanceTo(b.bounds, point))[0];
}

export function isAbove(point: Point, { bounds }: ZoneNode): boolean {
  const top = bounds.y + bounds.height;
  return bounds.z !== undefined && point.y >= top && overlaps(columnOf(bounds), boxAt(point));
}

export function isTriggeredBy(zone: ZoneNode, box: Box): boolean {
  return zone.triggers.some((trigger) => areaOverlaps(trigger, box));
}
