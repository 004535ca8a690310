import type { RigidBody } from '@dimforge/rapier3d-compat';
import { boxAt, centreOf, columnOf, touches } from '../../base/geometry.ts';
import type { Observer, World, Zone } from '../../core.ts';
import type { Reach } from './reaches.ts';

/**
 * The zone that a player's body waits for though it is above its bounds, which are only the triggers'
 * until a zone has loaded. The player may have been put on its roof, or be stepping onto that.
 */
export class AwaitedZones {
  readonly #world: World;
  /** For each player's body, its reach in the last step in which it awaited nothing. */
  readonly #lastFree = new WeakMap<RigidBody, Reach>();

  constructor(world: World) {
    this.#world = world;
  }

  /** `observer` is the one whose centre the body is at. A fast body may outrun it for a step. */
  of(body: RigidBody, reach: Reach, observer: Observer | undefined, wasHeld: boolean): Zone[] {
    const last = this.#lastFree.get(body);
    const wasPlaced = !last || !touches(last.sweep, reach.sweep);
    const isFlying = !wasPlaced && last.zones.length === 0;
    const mayBeOnRoof = observer && !isFlying && reach.zones.length === 0;
    const zone = mayBeOnRoof ? zoneBeneath(this.#world, observer) : undefined;
    // A failed zone's wall bears one who jumps onto it, but would be no roof for one who was put there.
    const waitsForRetry = wasPlaced && wasHeld;
    if (zone?.state === 'unloaded' && (waitsForRetry || zone.status !== 'failed')) return [zone];
    if (observer || !wasPlaced) this.#lastFree.set(body, reach);
    return [];
  }
}

function zoneBeneath(world: World, observer: Observer): Zone | undefined {
  const centre = centreOf(observer);
  const column = world.zonesAt({ ...columnOf(boxAt(centre)), space: observer.space });
  const below = column.filter((zone) => topOf(zone) <= centre.y);
  return below.sort((a, b) => topOf(b) - topOf(a))[0];
}

function topOf({ bounds }: Zone): number {
  return bounds.y + bounds.height;
}
