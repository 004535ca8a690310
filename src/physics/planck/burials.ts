import { type Body, type Contact, type Fixture, Vec2, type World } from 'planck';
import { areaOverlaps, polygonArea } from '../../base/area.ts';
import { centreOf, inflate, translate } from '../../base/geometry.ts';
import type { Box, Entity, Point } from '../../core.ts';
import { canCollide, colliderOf } from './collider.ts';
import { boxOf, facesOf } from './faces.ts';
import { isDeep } from './seams.ts';

/** In metres: how far apart the places are that are tried, and how far off the last is. */
const STRIDE = 0.02;
const FURTHEST = 8;
/** Of two places that are as near, the upper one is taken. */
const WAYS_OUT = [new Vec2(0, -1), new Vec2(-1, 0), new Vec2(1, 0), new Vec2(0, 1)];

/**
 * Frees a body that is suddenly inside what is solid, as when a tile is set onto it. planck would push
 * it out of that piece by the shortest way, also into the next one, and wedge it between the two.
 */
export class Burials {
  readonly #pixelsPerMetre: number;
  readonly #rescues = new Map<Contact, { readonly body: Body; readonly to: Point }>();
  /** Since the last step. They are left alone, or standing up would be a way through a low ceiling. */
  readonly reshaped = new Set<Body>();

  constructor(world: World, pixelsPerMetre: number) {
    this.#pixelsPerMetre = pixelsPerMetre;
    world.on('begin-contact', (contact) => this.#examine(contact));
  }

  /** Call it after each step, when it is known which contacts have been switched off. */
  free(): void {
    for (const [contact, { body, to }] of this.#rescues)
      if (contact.isEnabled()) body.setPosition(to);
    this.#rescues.clear();
    this.reshaped.clear();
  }

  #examine(contact: Contact): void {
    const [a, b] = [contact.getFixtureA(), contact.getFixtureB()];
    const [piece, mover] = colliderOf(a).isSolid ? [a, b] : [b, a];
    const [body, { entity }] = [mover.getBody(), colliderOf(mover)];
    if (!entity || !colliderOf(piece).isSolid || this.reshaped.has(body)) return;
    if (!canCollide(colliderOf(piece), colliderOf(mover))) return;
    const manifold = contact.getWorldManifold(null);
    const move = manifold && isDeep(manifold) && this.#shortestWayOut(mover, entity);
    if (move) this.#rescues.set(contact, { body, to: Vec2.add(body.getPosition(), move) });
  }

  #shortestWayOut(mover: Fixture, { world, zone }: Entity): Point | undefined {
    const core = inflate(boxOf(mover), -STRIDE);
    for (let distance = 0; distance <= FURTHEST; distance += STRIDE) {
      for (const move of WAYS_OUT.map((way) => Vec2.mul(way, distance))) {
        const place = translate(core, move);
        if (!isFree(mover, place)) continue;
        const { x, y } = Vec2.mul(centreOf(place), this.#pixelsPerMetre);
        const zones = world.zonesAt({ x, y, space: zone.space });
        if (zones.some(({ state }) => state === 'attached')) return move;
      }
    }
    return undefined;
  }
}

function isFree(mover: Fixture, place: Box): boolean {
  const upperBound = { x: place.x + place.width, y: place.y + place.height };
  let isBlocked = false;
  const world = mover.getBody().getWorld();
  world.queryAABB({ lowerBound: place, upperBound }, (piece) => {
    const collider = colliderOf(piece);
    if (!collider.isSolid || !canCollide(collider, colliderOf(mover))) return true;
    isBlocked ||= areaOverlaps(polygonArea(facesOf(piece).map(({ from }) => from)), place);
    return !isBlocked;
  });
  return !isBlocked;
}
