import type { Cameras } from 'phaser';
import type { Box } from '../../base/geometry.ts';
import { nextSightOf, sightOf } from './camera-matrix.ts';

type Camera = Cameras.Scene2D.Camera;

interface SightsHost {
  camerasThatDraw(): Camera[];
  shownSpace(): string | undefined;
  /** Gets ready what is in one more sight. */
  arrange(sight: Box): void;
  /** Also clears away the figures that are in none of them. */
  arrangeOnly(sights: readonly Box[]): void;
}

/**
 * Follows the cameras and textures that draw the world in a frame. Stale figures must go before
 * anything is drawn, but not those that only a later one sees.
 */
export class Sights {
  readonly #host: SightsHost;
  #isFirstCamera = true;
  /** What textures have seen in this frame, and saw in the last. */
  #ofTextures = new Map<Camera, Box>();
  #lastOfTextures = new Map<Camera, Box>();
  #arrangedSpace: string | undefined;

  constructor(host: SightsHost) {
    this.#host = host;
  }

  beforeCameras(): void {
    this.#isFirstCamera = true;
  }

  /** Only now has the camera followed its target, and so is its sight known. */
  beforeCamera(camera: Camera): void {
    if (this.#isFirstCamera) {
      const others = this.#host.camerasThatDraw().filter((other) => other !== camera);
      this.#arrangeOnly([sightOf(camera), ...others.map((other) => nextSightOf(other))]);
    } else {
      this.#host.arrange(sightOf(camera));
    }
    this.#isFirstCamera = false;
  }

  /** Where only textures show the world, the first in each frame clears stale figures away. */
  beforeTexture(camera: Camera): void {
    const sight = sightOf(camera);
    const isFirst = this.#ofTextures.size === 0 && this.#host.camerasThatDraw().length === 0;
    this.#ofTextures.set(camera, sight);
    this.#lastOfTextures.delete(camera);
    if (isFirst || this.#host.shownSpace() !== this.#arrangedSpace) {
      this.#arrangeOnly([sight, ...this.#lastOfTextures.values()]);
    } else {
      this.#host.arrange(sight);
    }
  }

  endFrame(): void {
    this.#lastOfTextures = this.#ofTextures;
    this.#ofTextures = new Map();
  }

  #arrangeOnly(sights: readonly Box[]): void {
    this.#host.arrangeOnly(sights);
    this.#arrangedSpace = this.#host.shownSpace();
  }
}
