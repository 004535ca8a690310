import { RenderContainer } from 'pixi.js';
import { type Point, translate, union } from '../../base/geometry.ts';
import type { TileLayer } from '../../content/layer.ts';
import type { Zone } from '../../core.ts';
import { LayerPatches } from '../shared/layer-patches.ts';
import { displacementOf, sightOfLayer } from '../shared/parallax.ts';
import type { Stamps } from '../shared/stamps.ts';
import type { Batch } from './batch-pool.ts';
import type { LayerNode } from './layer-node.ts';
import type { Frame, ViewContext } from './view-context.ts';

/** A tile layer as one display object, whatever its size. */
export function tileNode(
  layer: TileLayer,
  stamps: Stamps,
  { origin, bounds }: Zone,
  context: ViewContext,
): LayerNode {
  const { batches, painter } = context;
  const patches = new LayerPatches<Batch>(layer, stamps, batches.writer);
  let seen: Pick<Frame, 'sight' | 'timeMs'> | undefined;

  const node = new RenderContainer({
    render() {
      if (!seen) return;
      const start = performance.now();
      const { sight, timeMs } = seen;
      const inSight = patches.inSight(translate(sight, { x: -origin.x, y: -origin.y }), timeMs);
      const pivot: Point = { x: Math.round(sight.x), y: Math.round(sight.y) };
      if (inSight.length > 0) painter.paint(node, inSight, origin, pivot);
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
      node.position.copyFrom(displacement);
      node.scale.set(displacement.scale);
      seen = { sight: sightOfLayer(sight, displacement), timeMs };
    },
    release: (which) => (which === 'all' ? patches.clear() : patches.sweep()),
  };
}
