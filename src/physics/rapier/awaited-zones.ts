import type { RigidBody } from '@dimforge/rapier3d-compat';
import { boxAt, centreOf, columnOf, touches } from '../../base/geometry.ts';
import type { Entity, Observer, World, Zone } from '../../core.ts';
import type { Reach } from './reaches.ts';

/**
 * The zones that a player's body waits for though it may not touch their bounds, which are only the
 * triggers' until a zone has loaded. The player may be put on a roof above them, or in a pit below.
 */
export class AwaitedZones {
  readonly #world: World;
  /** For each player's body, the last step in which it awaited nothing. */
  readonly #lastFree = new WeakMap<RigidBody, { reach: Reach; player: Entity | undefined }>();

  constructor(world: World) {
    this.#world = world;
  }

  /** `observer` is the one whose centre the body is at. A fast body may outrun it for a step. */
  of(body: RigidBody, reach: Reach, observer: Observer | undefined, wasHeld: boolean): Zone[] {
    const last = this.#lastFree.get(body);
    // A restored player's entity may come later than its body.
    const player = observer ? observer.player : last?.player;
    const wasPlaced = !last || last.player !== player || !touches(last.reach.sweep, reach.sweep);
    const isFlying = !wasPlaced && last.reach.zones.length === 0;
    // A failed zone's wall bears one who jumps onto it, but would be no roof for one who was put there.
    const waitsForRetry = wasPlaced && wasHeld && reach.zones.length === 0;
    const isToCome = ({ state, status, isRemoved }: Zone) =>
      state === 'unloaded' && !isRemoved && (waitsForRetry || status !== 'failed');
    const grounds = observer && !isFlying ? groundsOf(this.#world, observer, reach) : [];
    const awaited = grounds.filter(isToCome);
    if (awaited.length === 0 && (observer || !wasPlaced))
      this.#lastFree.set(body, { reach, player });
    return awaited;
  }
}

/** The zones that the player may be standing on. */
function groundsOf(world: World, observer: Observer, { sweep, zones }: Reach): Zone[] {
  const { player } = observer;
  // A game need not move its player's entity along with the body.
  const own = player && touches(sweep, player.bounds) ? player.zone : undefined;
  const beneath = zones.length === 0 ? zoneBeneath(world, observer) : undefined;
  return [own, beneath].filter((zone) => zone !== undefined);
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
