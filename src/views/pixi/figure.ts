import { Container, Matrix, Sprite } from 'pixi.js';
import type { Quad } from '../../content/quad.ts';
import type { Textures } from './textures.ts';

/** The display object of an entity that is in sight. */
export class Figure extends Container {
  /** What the sprites show now, so that they are rebuilt only when it changes. */
  pose: unknown;
  lastSeen = 0;
  #sprites: Sprite[] = [];

  setQuads(quads: readonly Quad[], textures: Textures): void {
    for (const spare of this.#sprites.splice(quads.length)) spare.destroy();
    this.#sprites = quads.map((quad, index) => {
      const sprite = this.#sprites[index] ?? this.addChild(new Sprite());
      const { a, b, c, d, tx, ty } = quad.matrix;
      const { width, height } = quad.crop;
      sprite.texture = textures.crop(quad);
      sprite.setFromMatrix(new Matrix(a / width, b / width, c / height, d / height, tx, ty));
      return sprite;
    });
  }
}
