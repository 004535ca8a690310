import { type Container, Sprite, Texture } from 'pixi.js';
import type { Layer } from '../../content/layer.ts';
import { viewsOwn } from '../shared/views-own.ts';
import type { Part, PartMaker } from '../shared/zone-scene.ts';
import { imageNode } from './image-node.ts';
import { applyStyle, type LayerNode } from './layer-node.ts';
import { tileNode } from './tile-node.ts';
import type { ViewContext } from './view-context.ts';
import { checkNotDestroyed } from './world-layer.ts';

/** Makes the display objects for zones' backgrounds, images and tiles. */
export function partMaker(context: ViewContext): PartMaker<Container> {
  return {
    background({ bounds: { x, y, width, height } }, { color, alpha }) {
      const node = new Sprite({ texture: Texture.WHITE, tint: color, alpha, x, y, width, height });
      return partOf({ node });
    },
    image: (zone, layer) => partOfLayer(imageNode(layer, zone, context.textures), layer),
    tiles: (zone, ready) => partOfLayer(tileNode(ready, zone, context), ready.layer),
  };
}

function partOfLayer(made: LayerNode, layer: Layer): Part<Container> {
  applyStyle(made.node, layer);
  made.node.label = layer.name;
  return partOf(made);
}

function partOf({ node, arrange, release }: LayerNode): Part<Container> {
  node.eventMode = 'none';
  viewsOwn.add(node);
  return {
    addTo: (parent) => parent.addChild(node),
    setDepth(depth) {
      node.zIndex = depth;
    },
    remove: () => node.removeFromParent(),
    destroy: () => node.destroy(),
    arrange(frame) {
      checkNotDestroyed(node);
      arrange?.(frame);
    },
    release,
  };
}
