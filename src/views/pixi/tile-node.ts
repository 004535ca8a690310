import { RenderContainer } from 'pixi.js';
import { translate, union } from '../../base/geometry.ts';
import type { Zone } from '../../core.ts';
import { LayerPatches } from '../shared/layer-patches.ts';
import type { ReadyLayer } from '../shared/ready-layer.ts';
import { boxOfTiles } from '../shared/tiles-box.ts';
import { type TilesInSight, tilesInSight } from '../shared/tiles-in-sight.ts';
import type { LayerNode } from './layer-node.ts';
import type { Buffers } from './tile-buffers.ts';
import type { ViewContext } from './view-context.ts';

class TileContainer extends RenderContainer {
  forgetBounds(): void {
    this.onViewUpdate();
  }
}

/** A tile layer as one display object, whatever its size. */
export function tileNode(
  ready: ReadyLayer,
  { origin, bounds }: Zone,
  context: ViewContext,
): LayerNode {
  const { painter, clock } = context;
  const { layer } = ready;
  const patches = new LayerPatches(ready, painter.batches, () => node.forgetBounds());
  let inSight: TilesInSight<Buffers> | undefined;

  const node = new TileContainer({
    render() {
      if (!inSight?.patches.length) return;
      const start = clock.start();
      painter.paint(node, inSight, origin);
      clock.stop(start);
    },
    // Filters and cached textures cut off what lies outside. Pixi asks only for such uses.
    addBounds(total) {
      const tiles = boxOfTiles(layer, patches.reach);
      const { x, y, width, height } = tiles ? union([bounds, translate(tiles, origin)]) : bounds;
      total.minX = x;
      total.minY = y;
      total.maxX = x + width;
      total.maxY = y + height;
    },
  });

  return {
    node,
    arrange(frame) {
      inSight = tilesInSight(patches, origin, frame);
      if (!layer.parallax) return;
      node.position.copyFrom(inSight.moved);
      node.scale.set(inSight.moved.scale);
    },
    release(which) {
      inSight = undefined;
      if (which === 'all') patches.clear();
      else patches.sweep();
    },
  };
}
