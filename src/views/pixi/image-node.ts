import { Sprite, Texture, TilingSprite } from 'pixi.js';
import type { ImageLayer } from '../../content/layer.ts';
import type { Zone } from '../../core.ts';
import { placeImage } from '../shared/image-placement.ts';
import type { LayerNode } from './layer-node.ts';
import type { WorldTextures } from './textures.ts';

export function imageNode(layer: ImageLayer, zone: Zone, textures: WorldTextures): LayerNode {
  const { image, crop, repeatX, repeatY } = layer;
  const texture = (crop ? textures.crop({ image, crop }) : textures.whole(image)) ?? Texture.EMPTY;
  const node = repeatX || repeatY ? new TilingSprite({ texture }) : new Sprite(texture);

  return {
    node,
    arrange({ camera }) {
      const { box, offset, scale } = placeImage(layer, zone, texture, camera);
      node.position.copyFrom(box);
      if (node instanceof Sprite) {
        node.scale.copyFrom(scale);
        return;
      }
      if (box.width !== node.width || box.height !== node.height)
        node.setSize(box.width, box.height);
      node.tileScale.copyFrom(scale);
      node.tilePosition.copyFrom(offset);
    },
  };
}
