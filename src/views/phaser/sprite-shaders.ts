import type { Scene, Textures } from 'phaser';
import type { Job } from '../../base/job.ts';
import { imageOfTile } from '../../content/tileset.ts';
import type { ZoneContent } from '../../content/zone-content.ts';
import type { WebGlRenderer } from './gpu.ts';
import { newKey, type WorldTextures } from './textures.ts';

/**
 * Phaser has a shader for each number of textures in a batch of sprites, and compiles it in the
 * frame that first needs it. This draws such batches off screen while a zone loads.
 */
export class SpriteShaders {
  readonly #scene: Scene;
  readonly #renderer: WebGlRenderer;
  readonly #textures: WorldTextures;
  /** Those for up to this many textures are compiled. */
  #ready = 0;

  constructor(scene: Scene, renderer: WebGlRenderer, textures: WorldTextures) {
    this.#scene = scene;
    this.#renderer = renderer;
    this.#textures = textures;
  }

  *prepare(content: ZoneContent): Job {
    const most = Math.min(
      content.images.length,
      this.#renderer.renderNodes.maxParallelTextureUnits,
    );
    if (this.#ready >= most) return;
    const images = [...imagesOfSprites(content)].slice(0, most);
    while (this.#ready < images.length && !this.#renderer.contextLost) {
      this.#drawTogether(images.slice(0, ++this.#ready));
      yield;
    }
  }

  #drawTogether(images: readonly string[]): void {
    const { textures } = this.#scene.sys;
    const target = textures.addDynamicTexture(newKey(), 2, 2) as Textures.DynamicTexture;
    for (const image of images) {
      const texture = this.#textures.whole(image);
      if (texture) target.stamp(texture.upright.key);
    }
    target.render();
    textures.remove(target);
  }
}

function imagesOfSprites({ layers, objects, tilesets }: ZoneContent): Set<string> {
  const images = new Set<string>();
  for (const layer of layers) if (layer.kind === 'image') images.add(layer.image);
  for (const { tile, quads = [] } of objects) {
    const tileset = tile && tilesets[tile.tileset];
    const image = tileset ? imageOfTile(tileset, tile.id) : quads[0]?.image;
    if (image !== undefined) images.add(image);
  }
  return images;
}
