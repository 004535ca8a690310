import type { Cameras } from 'phaser';
import { type Box, centreOf, offset, type Point } from '../../base/geometry.ts';
import type { Observer } from '../../core.ts';
import { nextScrollOf, nextSightOf } from './camera-matrix.ts';
import { followedScrollOf, type Target } from './follow.ts';

/** A move of more than this share of the sight in one frame says nothing of the next. */
const LEAST_JUMP = 1 / 8;
/** Frames differ in length. */
const LATE_MOVES_COVERED = 2;

/** Keeps an observer on what a camera will draw, and the camera on the observer when a trip moves that. */
export class CameraTie {
  readonly #observer: Observer;
  readonly #camera: Cameras.Scene2D.Camera;
  readonly #placeOf: (target: Target) => Point;
  #left: Point;
  /** The sight that the world has updated for, until the camera draws. */
  #foreseen: Box | undefined;
  /** The furthest that the game has moved the sight after the world's update, as a share of it. */
  #lateMove = 0;

  /** `observer` was made on the camera's sight, unless a save has put it back elsewhere. */
  constructor(
    camera: Cameras.Scene2D.Camera,
    observer: Observer,
    placeOf: (target: Target) => Point,
  ) {
    this.#observer = observer;
    this.#camera = camera;
    this.#placeOf = placeOf;
    this.#left = nextSightOf(camera);
    this.update();
  }

  /** A trip waits for `update`: until its player's object has moved too, the game may aim back at that. */
  beforeWorld(): void {
    if (!this.#isAwaitingCamera) this.#foreseen = this.update();
  }

  /** Returns the sight, if the camera has one. */
  update(): Box | undefined {
    const foreseen = this.#foreseen;
    this.#foreseen = undefined;
    const camera = this.#camera;
    // A tween may start or end there, where a camera has no sight.
    if (camera.zoomX === 0 || camera.zoomY === 0) return undefined;
    if (this.#isAwaitingCamera) {
      const { x, y } = offset(centreOf(nextSightOf(camera)), centreOf(this.#observer));
      const scroll = nextScrollOf(camera);
      camera.centerOn(scroll.x + camera.width / 2 + x, scroll.y + camera.height / 2 + y);
      return this.#cover(nextSightOf(camera));
    }
    const sight = nextSightOf(camera, followedScrollOf(camera, this.#placeOf));
    const lateMove = foreseen ? reachPast(foreseen, sight) / longerSideOf(sight) : 0;
    if (lateMove < LEAST_JUMP) this.#lateMove = Math.max(this.#lateMove, lateMove);
    return this.#cover(sight);
  }

  /** Whether a trip or a save has moved the observer since the last update. */
  get #isAwaitingCamera(): boolean {
    return this.#observer.x !== this.#left.x || this.#observer.y !== this.#left.y;
  }

  /** The observer grows alike on both sides, since trips, saves and rooms go by its middle. */
  #cover(sight: Box): Box {
    const slack = LATE_MOVES_COVERED * this.#lateMove * longerSideOf(sight);
    const shake = shakeReachOf(this.#camera);
    const [across, down] = [slack + shake.x, slack + shake.y];
    this.#left = { x: sight.x - across, y: sight.y - down };
    this.#observer.resize(sight.width + 2 * across, sight.height + 2 * down);
    this.#observer.moveTo(this.#left.x, this.#left.y);
    return sight;
  }
}

/** How far one box sticks out of another, on the side where that is furthest. */
function reachPast(inner: Box, outer: Box): number {
  const { x, y } = offset(inner, outer);
  return Math.max(-x, -y, x + outer.width - inner.width, y + outer.height - inner.height);
}

function longerSideOf({ width, height }: Box): number {
  return Math.max(width, height);
}

/** In the world's pixels. Phaser may round a shake up. */
function shakeReachOf({ shakeEffect, width, height, zoom }: Cameras.Scene2D.Camera): Point {
  const { x, y } = shakeEffect.isRunning ? shakeEffect.intensity : { x: 0, y: 0 };
  return { x: Math.ceil(Math.abs(x * width * zoom)), y: Math.ceil(Math.abs(y * height * zoom)) };
}
