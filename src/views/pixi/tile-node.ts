import { RenderContainer } from 'pixi.js';
import { translate, union } from '../../base/geometry.ts';
import type { Zone } from '../../core.ts';
import { LayerPatches } from '../shared/layer-patches.ts';
import type { ReadyLayer } from '../shared/ready-layer.ts';
import { type TilesInSight, tilesInSight } from '../shared/tiles-in-sight.ts';
import type { LayerNode } from './layer-node.ts';
import type { Buffers } from './tile-buffers.ts';
import type { ViewContext } from './view-context.ts';

/** A tile layer as one display object, whatever its size. */
export function tileNode(
  ready: ReadyLayer,
  { origin, bounds }: Zone,
  context: ViewContext,
): LayerNode {
  const { painter } = context;
  const { layer } = ready;
  const patches = new LayerPatches(ready, painter.batches);
  let inSight: TilesInSight<Buffers> | undefined;

  const node = new RenderContainer({
    render() {
      if (!inSight?.patches.length) return;
      const start = performance.now();
      painter.paint(node, inSight, origin);
      context.spend(performance.now() - start);
    },
    addBounds(total) {
      const { grid } = layer;
      const shifted = grid.orientation === 'orthogonal' ? translate(bounds, grid.origin) : bounds;
      const { x, y, width, height } = union([bounds, shifted]);
      total.minX = x;
      total.minY = y;
      total.maxX = x + width;
      total.maxY = y + height;
    },
  });

  return {
    node,
    arrange(frame) {
      inSight = tilesInSight(layer, patches, origin, frame);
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
