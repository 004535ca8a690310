import { ImageSource, Rectangle, type SCALE_MODE, Texture, type WebGLRenderer } from 'pixi.js';
import { Textures } from '../shared/textures.ts';

export type WorldTextures = Textures<Texture, Texture>;

export function worldTextures(renderer: WebGLRenderer, scaleMode: SCALE_MODE): WorldTextures {
  return new Textures<Texture, Texture>({
    limit: () => renderer.gl.getParameter(renderer.gl.MAX_TEXTURE_SIZE) ?? Infinity,
    create(resource, label) {
      const source = new ImageSource({
        resource,
        label,
        alphaMode: 'premultiplied-alpha',
        scaleMode,
      });
      // Pixi would drop a texture that a neighbour holds unseen, and upload it again at the border.
      source.autoGarbageCollect = false;
      return new Texture({ source });
    },
    upload: ({ source }) => renderer.texture.initSource(source),
    crop: ({ source }, { x, y, width, height }) =>
      new Texture({ source, frame: new Rectangle(x, y, width, height) }),
    destroy(whole, crops) {
      for (const crop of crops) crop.destroy();
      whole.destroy(true);
    },
  });
}
