// Where two solid pieces meet, planck sees the corner of the next one, and stops a body that slides
// towards it. Such a contact is known by the solid that lies in front of it. That is asked of the
// world as it is now, so tiles, chunks, objects and zones need no stitching when they come and go.
import {
  type Contact,
  type Fixture,
  type ManifoldPoint,
  ManifoldType,
  Vec2,
  type World,
  WorldManifold,
} from 'planck';
import type { Point } from '../../core.ts';
import { colliderOf } from './collider.ts';
import { type Face, facesOf, nearestOn, reachOf } from './faces.ts';

/** In pixels: a lip or a gap up to this size, as shapes drawn by hand have, is a seam too. */
const LIP = 0.6;
const GAP = 1;
/** In pixels: just off a surface. */
const HAIR = 0.001;
/** In metres. A deeper contact is left as it is, so that no seam is a way through a wall. */
const DEEPEST = 0.04;

const scratch = new WorldManifold();
const otherScratch = new WorldManifold();

export class Seams {
  readonly #world: World;
  /** In metres. */
  readonly #pixel: number;

  constructor(world: World, pixelsPerMetre: number) {
    this.#world = world;
    this.#pixel = 1 / pixelsPerMetre;
  }

  /**
   * Turns a contact at a seam to an open face of its piece. With none, it switches the contact off,
   * which is the last resort: planck then lets a fast body through that piece for a step.
   */
  smooth(contact: Contact, piece: Fixture, mover: Fixture): void {
    const manifold = contact.getWorldManifold(scratch);
    if (!manifold || !['circle', 'polygon'].includes(mover.getType())) return;
    if (isDeep(manifold)) return;
    const { points, normal, pointCount } = manifold;
    const [start, end] = [points[0], points[pointCount - 1]] as [Point, Point];
    const middle = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 };
    const isFirst = piece === contact.getFixtureA();
    const faces = facesOf(piece);
    const out = isFirst ? normal : { x: -normal.x, y: -normal.y };
    if (!this.#isSeam(mover, faces, middle, out)) return;

    const [open] = faces
      .map((face) => ({ face, ...reachOf(mover, face) }))
      .filter(({ face, separation }) => separation > -DEEPEST && this.#isOpen(mover, face, middle))
      .sort((a, b) => b.separation - a.separation);
    if (open) turnTo(contact, open.face, open.point, isFirst);
    else contact.setEnabled(false);
  }

  #isSeam(mover: Fixture, faces: readonly Face[], near: Point, out: Point): boolean {
    const point = faces
      .map((face) => ({ face, ...nearestOn(face, near, 0) }))
      .reduce((nearest, next) => (next.distance < nearest.distance ? next : nearest));
    // planck's skin can put a contact with a corner a little way along a face, which it then lies across.
    const isCorner = point.isEnd || Vec2.dot(point.face.normal, out) < Math.SQRT1_2;
    if (!isCorner) return this.#isSolid(mover, point, out, HAIR, 0);
    return [HAIR, GAP].some((ahead) =>
      [LIP, -LIP].some((aside) => this.#isSolid(mover, point, out, ahead, aside)),
    );
  }

  #isOpen(mover: Fixture, face: Face, near: Point): boolean {
    const point = nearestOn(face, near, LIP * this.#pixel);
    return ![HAIR, GAP].some((ahead) => this.#isSolid(mover, point, face.normal, ahead, 0));
  }

  /** Whether it is solid some pixels from a point, along a direction and to the side of it. */
  #isSolid(mover: Fixture, from: Point, direction: Point, ahead: number, aside: number): boolean {
    const x = from.x + (ahead * direction.x - aside * direction.y) * this.#pixel;
    const y = from.y + (ahead * direction.y + aside * direction.x) * this.#pixel;
    const point = { x, y };
    let isInside = false;
    this.#world.queryAABB({ lowerBound: point, upperBound: point }, (fixture) => {
      const collider = colliderOf(fixture);
      const blocks = collider.isSolid && collider.isOnFor(colliderOf(mover));
      isInside ||= blocks && fixture.testPoint(point) && !isPassing(mover, fixture);
      return !isInside;
    });
    return isInside;
  }
}

export function isDeep({ separations, pointCount }: WorldManifold): boolean {
  return separations.slice(0, pointCount).some((separation) => separation < -DEEPEST);
}

/** A piece that the game lets a body through, as a one-way platform, hides no wall from that body. */
function isPassing(mover: Fixture, piece: Fixture): boolean {
  for (let edge = mover.getBody().getContactList(); edge; edge = edge.next ?? null) {
    const { contact } = edge;
    if (contact.isEnabled() || !contact.isTouching()) continue;
    const pair = [contact.getFixtureA(), contact.getFixtureB()];
    if (!pair.includes(mover) || !pair.includes(piece)) continue;
    const manifold = contact.getWorldManifold(otherScratch);
    return manifold !== undefined && isDeep(manifold);
  }
  return false;
}

/** `point` is in the other body's own coordinates. */
function turnTo(contact: Contact, face: Face, point: Point, isPieceFirst: boolean): void {
  const manifold = contact.getManifold();
  manifold.type = isPieceFirst ? ManifoldType.e_faceA : ManifoldType.e_faceB;
  manifold.localNormal = { x: face.normal.x, y: face.normal.y };
  manifold.localPoint = { x: face.from.x, y: face.from.y };
  manifold.pointCount = 1;
  const only = manifold.points[0] as ManifoldPoint;
  only.recycle();
  only.localPoint = { x: point.x, y: point.y };
}
