import { Sprite, TilingSprite } from 'pixi.js';
import { translate } from '../../base/geometry.ts';
import type { ImageLayer } from '../../content/layer.ts';
import type { Zone } from '../../core.ts';
import { displacementOf } from '../shared/parallax.ts';
import type { LayerNode } from './layer-node.ts';
import type { Textures } from './textures.ts';

export function imageNode(layer: ImageLayer, zone: Zone, textures: Textures): LayerNode {
  const { image, crop, repeatX, repeatY } = layer;
  const { origin, content } = zone;
  const filled = content?.frame ? translate(content.frame, origin) : zone.bounds;
  const texture = crop ? textures.crop({ image, crop }) : textures.whole(image);
  const node = repeatX || repeatY ? new TilingSprite({ texture }) : new Sprite(texture);

  return {
    node,
    arrange({ camera }) {
      const { scale, ...shift } = displacementOf(layer, origin, camera);
      const x = (origin.x + layer.position.x) * scale + shift.x;
      const y = (origin.y + layer.position.y) * scale + shift.y;
      const scaleX = layer.scale.x * scale;
      const scaleY = layer.scale.y * scale;
      node.position.set(repeatX ? filled.x : x, repeatY ? filled.y : y);
      if (node instanceof Sprite) {
        node.scale.set(scaleX, scaleY);
        return;
      }
      const width = repeatX ? filled.width : texture.width * scaleX;
      const height = repeatY ? filled.height : texture.height * scaleY;
      if (width !== node.width || height !== node.height) node.setSize(width, height);
      node.tileScale.set(scaleX, scaleY);
      node.tilePosition.set(x - node.x, y - node.y);
    },
  };
}
