import { type Container, Matrix, type RenderOptions, type WebGLRenderer } from 'pixi.js';
import { type Box, transformBox } from '../../base/geometry.ts';

/** The part of the world that a render will show, or undefined if it will not draw `root`. */
export function sightOf(
  root: Container,
  { container, transform, target }: RenderOptions,
  renderer: WebGLRenderer,
): Box | undefined {
  if (!transform || !target) return undefined;
  // Pixi has not yet updated this frame's transforms.
  const toScreen = new Matrix();
  for (let node: Container | null = root; node !== container; node = node.parent) {
    if (!node) return undefined;
    node.updateLocalTransform();
    toScreen.prepend(node.localTransform);
  }
  const { width, height } = renderer.renderTarget.getRenderTarget(target);
  const sight = transformBox(toScreen.prepend(transform).invert(), { x: 0, y: 0, width, height });
  return Number.isFinite(sight.width + sight.height) ? sight : undefined;
}
