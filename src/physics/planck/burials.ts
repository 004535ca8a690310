import { type Body, type Contact, Vec2, type World, WorldManifold } from 'planck';
import { centreOf, translate } from '../../base/geometry.ts';
import type { Box, Entity, Point } from '../../core.ts';
import { colliderOf } from './collider.ts';
import { boxOf } from './faces.ts';
import { isDeep } from './seams.ts';
import { isBuried, isInReach, waysOut } from './way-out.ts';

const scratch = new WorldManifold();

/** A body as it was when it was found deep in a piece, in metres. */
interface Burial {
  readonly entity: Entity;
  readonly body: Body;
  readonly position: Point;
  readonly box: Box;
  /** The way that planck pushes it. */
  readonly push: Point;
}

/**
 * Frees a body that is suddenly inside what is solid, as when a tile is set onto it. planck would push
 * it out of that piece by the shortest way, also into the next one, and wedge it between the two.
 */
export class Burials {
  readonly #pixelsPerMetre: number;
  readonly #found = new Map<Contact, Burial>();
  /** Since the last step. They are left alone, or standing up could be a way through a low ceiling. */
  readonly reshaped = new Set<Body>();

  constructor(world: World, pixelsPerMetre: number) {
    this.#pixelsPerMetre = pixelsPerMetre;
    world.on('begin-contact', (contact) => this.#examine(contact));
  }

  /** Call it after each step, when it is known which contacts have been switched off. */
  free(): void {
    const done = new Set(this.reshaped);
    for (const [contact, burial] of this.#found) {
      if (!contact.isEnabled() || done.has(burial.body)) continue;
      done.add(burial.body);
      this.#rescue(burial);
    }
    this.#found.clear();
    this.reshaped.clear();
  }

  #examine(contact: Contact): void {
    const [a, b] = [contact.getFixtureA(), contact.getFixtureB()];
    const [piece, mover] = colliderOf(a).isSolid ? [a, b] : [b, a];
    const { entity } = colliderOf(mover);
    if (!entity || !colliderOf(piece).isSolid) return;
    const manifold = contact.getWorldManifold(scratch);
    if (!manifold || !isDeep(manifold)) return;
    const body = mover.getBody();
    // A joint may be meant to hold it there, and what it is joined to would be left behind.
    if (body.getJointList()) return;
    const box = boxOf(body);
    if (!box) return;
    const push = Vec2.mul(manifold.normal, piece === a ? 1 : -1);
    this.#found.set(contact, { entity, body, position: body.getPosition().clone(), box, push });
  }

  #rescue({ entity, body, position, box, push }: Burial): void {
    const isSqueezed = !isBuried(body, box);
    const move = waysOut(body, box)
      .filter((way) => !isSqueezed || isInReach(way, body, box))
      .find((way) => this.#isAttached(translate(box, way), entity));
    if (!move) return;
    // A body on a solid object that rises would otherwise lose its own move in every step.
    const planckFreesIt = isSqueezed && Vec2.dot(move, push) > 0;
    if (!planckFreesIt) body.setPosition(Vec2.add(position, move));
  }

  #isAttached(place: Box, { world, zone }: Entity): boolean {
    const { x, y } = Vec2.mul(centreOf(place), this.#pixelsPerMetre);
    return world.zonesAt({ x, y, space: zone.space }).some(({ state }) => state === 'attached');
  }
}
