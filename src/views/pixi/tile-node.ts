import { RenderContainer } from 'pixi.js';
import { type Point, translate, union } from '../../base/geometry.ts';
import type { TileLayer } from '../../content/layer.ts';
import type { Zone } from '../../core.ts';
import type { Written } from '../shared/batch-writer.ts';
import { LayerPatches } from '../shared/layer-patches.ts';
import { displacementOf, sightOfLayer } from '../shared/parallax.ts';
import type { Stamps } from '../shared/stamps.ts';
import type { Batch } from './batch-pool.ts';
import type { LayerNode } from './layer-node.ts';
import type { ViewContext } from './view-context.ts';

/** A tile layer as one display object, whatever its size. */
export function tileNode(
  layer: TileLayer,
  stamps: Stamps,
  { origin, bounds }: Zone,
  context: ViewContext,
): LayerNode {
  const { batches, painter } = context;
  const patches = new LayerPatches<Batch>(layer, stamps, batches.writer);
  let inSight: readonly Written<Batch>[] = [];
  let pivot: Point = origin;

  const node = new RenderContainer({
    render() {
      if (inSight.length === 0) return;
      const start = performance.now();
      painter.paint(node, inSight, origin, pivot);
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
    arrange({ sight, camera, timeMs }) {
      const displacement = displacementOf(layer, origin, camera);
      if (layer.parallax) {
        node.position.copyFrom(displacement);
        node.scale.set(displacement.scale);
      }
      const { x, y, width, height } = sightOfLayer(sight, displacement);
      pivot = { x: Math.round(x), y: Math.round(y) };
      inSight = patches.inSight({ x: x - origin.x, y: y - origin.y, width, height }, timeMs);
    },
    release(which) {
      inSight = [];
      if (which === 'all') patches.clear();
      else patches.sweep();
    },
  };
}
