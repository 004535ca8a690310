import { MathUtils, PerspectiveCamera, Vector3 } from 'three';
import { centreOf } from '../../base/geometry.ts';
import type { Box, Zone } from '../../core.ts';
import type { Viewpoint } from '../explore.ts';
import { onGestures } from '../gestures.ts';
import { Keys } from '../keys.ts';

const RADIANS_A_PIXEL = 0.004;
/** In the size of the zone that it last jumped to, which suits a model of any scale. */
const SIZES_A_MS = 0.0006;
const SIZES_A_DOUBLING = 0.4;
const FARTHEST_IN_SIZES = 40;

/** A camera that flies. */
export class Flyer implements Viewpoint {
  readonly camera = new PerspectiveCamera(60);
  space = '';
  #size = 1;
  readonly #keys = new Keys();

  constructor(canvas: HTMLCanvasElement) {
    const { rotation } = this.camera;
    rotation.order = 'YXZ';
    onGestures(canvas, {
      drag(dx, dy) {
        rotation.y -= dx * RADIANS_A_PIXEL;
        rotation.x = MathUtils.clamp(rotation.x - dy * RADIANS_A_PIXEL, -Math.PI / 2, Math.PI / 2);
      },
      zoom: (factor) => this.camera.translateZ(-Math.log2(factor) * SIZES_A_DOUBLING * this.#size),
    });
  }

  /** It reaches a zone's length and a half to every side. */
  get sight(): Box {
    const { x, y, z } = this.camera.position;
    const reach = 1.5 * this.#size;
    const side = 2 * reach;
    return { x: x - reach, y: y - reach, z: z - reach, width: side, height: side, depth: side };
  }

  /** Looks down on a zone from one of its corners. */
  jumpTo({ bounds, space }: Zone): void {
    const { x, y, z = 0 } = centreOf(bounds);
    const size = Math.max(bounds.width, bounds.height, bounds.depth ?? 0) || 1;
    this.#scaleTo(size);
    this.space = space;
    this.camera.position.set(x + 0.7 * size, y + size, z + 1.1 * size);
    this.camera.lookAt(x, y, z);
  }

  move(ms: number): void {
    const { right, up, back } = this.#keys;
    const step = new Vector3(right, 0, back).applyQuaternion(this.camera.quaternion);
    step.y += up;
    this.camera.position.addScaledVector(step, ms * SIZES_A_MS * this.#size);
  }

  readAddress(saved: URLSearchParams): boolean {
    const numbers = (saved.get('at') ?? '').split(',').map(Number);
    const [x = 0, y = 0, z = 0, pitch = 0, yaw = 0, size = 0] = numbers;
    if (!numbers.every(Number.isFinite) || size <= 0) return false;
    this.#scaleTo(size);
    this.space = saved.get('space') ?? '';
    this.camera.position.set(x, y, z);
    this.camera.rotation.set(pitch, yaw, 0);
    return true;
  }

  get address(): string {
    const { position, rotation } = this.camera;
    const at = [...position, rotation.x, rotation.y, this.#size].map(
      (number) => +number.toFixed(3),
    );
    return `at=${at}&${new URLSearchParams({ space: this.space })}`;
  }

  #scaleTo(size: number): void {
    this.#size = size;
    this.camera.near = size / 200;
    this.camera.far = size * FARTHEST_IN_SIZES;
    this.camera.updateProjectionMatrix();
  }
}
