import { type Container, Matrix, type RenderOptions, type WebGLRenderer } from 'pixi.js';
import { type Box, inflate, transformBox } from '../../base/geometry.ts';

/** The part of the world that a render will show, or undefined if it will not draw `root`. */
export function sightOf(
  root: Container,
  layers: readonly Container[],
  { container, transform, target }: RenderOptions,
  renderer: WebGLRenderer,
): Box | undefined {
  if (!transform || !target) return undefined;
  // Pixi has not yet updated this frame's transforms.
  const toScreen = new Matrix();
  let padding = paddingOf(container) + Math.max(0, ...layers.map(paddingOf));
  for (let node: Container | null = root; node !== container; node = node.parent) {
    if (!node) return undefined;
    node.updateLocalTransform();
    toScreen.prepend(node.localTransform);
    padding += paddingOf(node);
  }
  const { width, height } = renderer.renderTarget.getRenderTarget(target);
  const drawn = inflate({ x: 0, y: 0, width, height }, padding);
  const sight = transformBox(toScreen.prepend(transform).invert(), drawn);
  return Number.isFinite(sight.width + sight.height) ? sight : undefined;
}

/** A filter such as a blur reads this far beyond the edge of the screen. */
function paddingOf({ filters }: Container): number {
  return filters?.reduce((sum, filter) => sum + filter.padding, 0) ?? 0;
}
