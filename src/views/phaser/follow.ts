import { type Cameras, Math as Maths, Physics } from 'phaser';
import type { Point } from '../../base/geometry.ts';
import { originOf } from './camera-matrix.ts';

/** What `startFollow` was given: a game object, or any point. */
export type Target = Point & { readonly body?: unknown };

/** Phaser's types leave these out. */
interface FollowingCamera extends Cameras.Scene2D.Camera {
  readonly _follow: Target | null;
  readonly _followDelta: number;
}

/** A camera's `lerp` is its share of the way in this time. */
const LERP_MS = 1000 / 60;

/** Where a camera will have scrolled to when it next draws, which is when Phaser has it follow. */
export function followedScrollOf(
  camera: Cameras.Scene2D.Camera,
  placeOf: (target: Target) => Point,
): Point {
  const { _follow: target, _followDelta: frameMs } = camera as FollowingCamera;
  const { scrollX, scrollY, deadzone, midPoint, followOffset, lerp } = camera;
  const scroll = { x: scrollX, y: scrollY };
  if (!target || camera.panEffect.isRunning) return scroll;
  const place = placeOf(target);
  const origin = originOf(camera);

  function along(axis: 'x' | 'y', deadLength = 0): number {
    const aim = deadzone ? midPoint[axis] : scroll[axis] + origin[axis];
    const gap = place[axis] - followOffset[axis] - aim;
    const way = gap - Maths.Clamp(gap, -deadLength / 2, deadLength / 2);
    const shareLeft = lerp[axis] < 1 ? (1 - lerp[axis]) ** (frameMs / LERP_MS) : 0;
    return scroll[axis] + way * (1 - shareLeft);
  }
  return { x: along('x', deadzone?.width), y: along('y', deadzone?.height) };
}

/** Arcade steps a body before the scene's update, and moves its object only after it. */
export function steppedPlaceOf({ x, y, body }: Target): Point {
  const isMoving = body instanceof Physics.Arcade.Body && body.enable && body.moves;
  if (!isMoving || !body.world?.stepsLastFrame) return { x, y };
  return { x: x + (body.x - body.prevFrame.x), y: y + (body.y - body.prevFrame.y) };
}
