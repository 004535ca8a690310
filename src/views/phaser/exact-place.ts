import { GameObjects } from 'phaser';
import type { Displacement } from '../shared/parallax.ts';
import { cameraOf, exactMatrixOf } from './camera-matrix.ts';
import type { DrawingContext } from './gpu.ts';
import type { PlacedObject } from './phaser-view.ts';

/** Phaser reads it only while it draws the object, so one serves all. */
const parent = widened(new GameObjects.Components.TransformMatrix());

/**
 * Has an object drawn exactly in step with the tiles however far out it is, and moved by what
 * `displace` gives for each camera. Its position goes to Phaser as a parent matrix of 64-bit floats.
 */
export function drawExactly(
  object: PlacedObject,
  displace: (context: DrawingContext) => Displacement,
): void {
  if (object instanceof GameObjects.Container) widened(object.localTransform);

  object.addRenderStep((renderer, _object, context, _parent, step = 0, list, index) => {
    const shift = displace(context);
    const { scale } = shift;
    const { x, y } = object;
    const { a, b, c, d, tx, ty } = cameraOf(context).getViewMatrix(!context.useCanvas);
    const exact = exactMatrixOf(context);
    const lostX = exact.tx - tx;
    const lostY = exact.ty - ty;
    const area = a * d - b * c;
    const left = x * scale + shift.x + (d * lostX - c * lostY) / area;
    const top = y * scale + shift.y + (a * lostY - b * lostX) / area;
    if (object.filterCamera) {
      // Filters that cover the whole camera, as a Container's do, ignore a parent matrix.
      const { scaleX = 1, scaleY = 1 } = object as Partial<GameObjects.Components.Transform>;
      Object.assign(object, { x: left, y: top, scaleX: scaleX * scale, scaleY: scaleY * scale });
      object.renderWebGLStep(renderer, object, context, undefined, step + 1, list, index);
      Object.assign(object, { scaleX, scaleY });
    } else {
      parent.setTransform(scale, 0, 0, scale, left, top);
      object.x = 0;
      object.y = 0;
      object.renderWebGLStep(renderer, object, context, parent, step + 1, list, index);
    }
    object.x = x;
    object.y = y;
  }, 0);
}

function widened(transform: GameObjects.Components.TransformMatrix) {
  return Object.assign(transform, { matrix: Float64Array.from(transform.matrix) });
}
