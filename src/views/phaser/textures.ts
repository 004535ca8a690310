import { Textures as PhaserTextures, type Scene, Utils } from 'phaser';
import { Textures } from '../shared/textures.ts';
import { emptyTexture, type GpuTexture, type WebGlRenderer } from './gpu.ts';

/**
 * Phaser keeps its textures upside down, which WebGL will not do for an ImageBitmap. So the world's
 * stay upright, which spares a copy, and only a texture that the game asks for is a turned one.
 */
export interface WorldTexture {
  readonly gpu: GpuTexture;
  readonly upright: PhaserTextures.Texture;
  ordinary?: PhaserTextures.Texture;
}

export type WorldTextures = Textures<WorldTexture, PhaserTextures.Frame>;

interface Uvs {
  v0: number;
  v1: number;
}

class UprightFrame extends PhaserTextures.Frame {
  override updateUVs(): this {
    return turned(super.updateUVs());
  }

  override setCropUVs(...crop: Parameters<PhaserTextures.Frame['setCropUVs']>): object {
    return turned(super.setCropUVs(...crop) as Uvs);
  }
}

function turned<Turned extends Uvs>(uvs: Turned): Turned {
  uvs.v0 = 1 - uvs.v0;
  uvs.v1 = 1 - uvs.v1;
  return uvs;
}

export function worldTextures(
  manager: PhaserTextures.TextureManager,
  renderer: WebGlRenderer,
  isLinear: boolean,
): WorldTextures {
  const { LINEAR, NEAREST, CLAMP_TO_EDGE: CLAMP, RGBA } = renderer.gl;
  const filter = isLinear ? LINEAR : NEAREST;
  return new Textures<WorldTexture, PhaserTextures.Frame>({
    limit: () => renderer.getMaxTextureSize(),
    create(image) {
      const { width, height } = image;
      // Filled last, since a game with `pixelArt` uploads a new texture's pixels a second time.
      const gpu = emptyTexture(renderer, filter);
      const upright = manager.create(newKey(), gpu, width, height) as PhaserTextures.Texture;
      upright.add('__BASE', 0, 0, 0, width, height);
      gpu.update(image, width, height, false, CLAMP, CLAMP, filter, filter, RGBA);
      // Phaser reads pixels, as for `pixelPerfect` input, only from what it takes for a canvas.
      Object.assign(upright.get().source, { image, isCanvas: true });
      return { gpu, upright };
    },
    crop({ upright }, { x, y, width, height }, name) {
      const frame = new UprightFrame(upright, name, 0, x, y, width, height);
      (upright.frames as Record<string, PhaserTextures.Frame>)[name] = frame;
      return frame;
    },
    destroy({ upright, ordinary }) {
      manager.remove(upright);
      if (ordinary?.manager) manager.remove(ordinary);
    },
  });
}

export function ordinaryTexture(scene: Scene, image: ImageBitmap): PhaserTextures.Texture {
  const texture = scene.sys.textures.createCanvas(newKey(), image.width, image.height);
  if (!texture) throw new Error('Phaser made no texture');
  texture.context.drawImage(image, 0, 0);
  return texture.refresh();
}

export function newKey(): string {
  return `zonekit ${Utils.String.UUID()}`;
}
