import type { Cameras } from 'phaser';
import { type Box, invert, type Matrix, type Point, transformBox } from '../../base/geometry.ts';
import type { DrawingContext } from './gpu.ts';

type Camera = Cameras.Scene2D.Camera;

/** Twice what storing a number in 32 bits can take off it, as a share. */
const FLOAT_ERROR = 2 ** -22;

export function cameraOf(context: DrawingContext): Camera {
  return context.camera as Camera;
}

/**
 * From the world to a context's pixels. Phaser keeps this in 32-bit floats, which far from (0, 0)
 * are a good part of a pixel out, so the translation is worked out again.
 */
export function exactMatrixOf(context: DrawingContext): Matrix {
  const camera = cameraOf(context);
  const kept = camera.getViewMatrix(!context.useCanvas);
  const { a, b, c, d } = kept;
  const origin = originOf(camera);
  const corner = kept === camera.getViewMatrix(true) ? { x: 0, y: 0 } : camera;
  const x = -camera.scrollX - origin.x;
  const y = -camera.scrollY - origin.y;
  const tx = corner.x + origin.x + a * x + c * y;
  const ty = corner.y + origin.y + b * x + d * y;
  // Any greater difference is meant, as a shake's is.
  const slack = (Math.abs(tx) + Math.abs(ty) + camera.width + camera.height) * FLOAT_ERROR;
  const isRounding = Math.abs(tx - kept.tx) + Math.abs(ty - kept.ty) <= slack;
  return isRounding ? { a, b, c, d, tx, ty } : kept;
}

/** The box around what a camera is drawing. */
export function sightOf(camera: Camera): Box {
  const { width, height } = camera;
  return transformBox(invert(camera.getViewMatrix(true)), { x: 0, y: 0, width, height });
}

/** The same from the camera's settings, which Phaser applies only when it next draws. */
export function nextSightOf(camera: Camera, wantedScroll?: Point): Box {
  const { zoomX, zoomY, width, height } = camera;
  const scroll = nextScrollOf(camera, wantedScroll);
  // Phaser's types leave it out.
  const { rotation } = camera as Camera & { rotation: number };
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  const { x, y } = originOf(camera);
  const turn = { a: cos * zoomX, b: sin * zoomX, c: -sin * zoomY, d: cos * zoomY, tx: x, ty: y };
  const sight = transformBox(invert(turn), { x: 0, y: 0, width, height });
  return { ...sight, x: sight.x + scroll.x + x, y: sight.y + scroll.y + y };
}

/** A camera can be scrolled past its bounds until it draws. */
export function nextScrollOf(camera: Camera, wanted?: Point): Point {
  const { x, y } = wanted ?? { x: camera.scrollX, y: camera.scrollY };
  return camera.useBounds ? { x: camera.clampX(x), y: camera.clampY(y) } : { x, y };
}

/** The point of its viewport that a camera zooms and turns about. */
export function originOf({ width, height, originX, originY, renderRoundPixels }: Camera) {
  const x = width * originX;
  const y = height * originY;
  return renderRoundPixels ? { x: Math.floor(x), y: Math.floor(y) } : { x, y };
}
