import type { Cameras } from 'phaser';
import { centreOf, offset, type Point } from '../../base/geometry.ts';
import type { Observer } from '../../core.ts';
import { nextScrollOf, nextSightOf } from './camera-matrix.ts';

/** Keeps an observer on what a camera sees, and the camera on the observer when a trip moves that. */
export class CameraTie {
  readonly #observer: Observer;
  readonly #camera: Cameras.Scene2D.Camera;
  #left: Point;

  /** `observer` was made on the camera's sight, unless a save has put it back elsewhere. */
  constructor(camera: Cameras.Scene2D.Camera, observer: Observer) {
    this.#observer = observer;
    this.#camera = camera;
    this.#left = nextSightOf(camera);
    this.update();
  }

  /** Whether a trip or a save has moved the observer since the last update. */
  get isAwaitingCamera(): boolean {
    return this.#observer.x !== this.#left.x || this.#observer.y !== this.#left.y;
  }

  update(): void {
    const observer = this.#observer;
    const camera = this.#camera;
    // A tween may start or end there, where a camera has no sight.
    if (camera.zoomX === 0 || camera.zoomY === 0) return;
    if (this.isAwaitingCamera) {
      const { x, y } = offset(centreOf(nextSightOf(camera)), centreOf(observer));
      const scroll = nextScrollOf(camera);
      camera.centerOn(scroll.x + camera.width / 2 + x, scroll.y + camera.height / 2 + y);
    }
    const sight = nextSightOf(camera);
    observer.resize(sight.width, sight.height);
    observer.moveTo(sight.x, sight.y);
    this.#left = sight;
  }
}
