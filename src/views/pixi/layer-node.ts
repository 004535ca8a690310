import {
  ColorBurnBlend,
  ColorDodgeBlend,
  type Container,
  DarkenBlend,
  DifferenceBlend,
  ExclusionBlend,
  extensions,
  HardLightBlend,
  LightenBlend,
  OverlayBlend,
  SoftLightBlend,
  type WebGLRenderer,
} from 'pixi.js';
import type { BlendMode, Layer } from '../../content/layer.ts';
import type { Part } from '../shared/zone-scene.ts';

export interface LayerNode extends Pick<Part<Container>, 'arrange' | 'release'> {
  readonly node: Container;
}

const WHITE = 0xffffff;

export function applyStyle(node: Container, layer: Layer): void {
  node.alpha = layer.opacity;
  if (layer.tint !== WHITE) node.tint = layer.tint;
  if (layer.blend !== 'normal') node.blendMode = layer.blend;
}

const FILTERED_BLENDS: Partial<Record<BlendMode, object>> = {
  overlay: OverlayBlend,
  darken: DarkenBlend,
  lighten: LightenBlend,
  'color-dodge': ColorDodgeBlend,
  'color-burn': ColorBurnBlend,
  'hard-light': HardLightBlend,
  'soft-light': SoftLightBlend,
  difference: DifferenceBlend,
  exclusion: ExclusionBlend,
};

/** Pixi has these modes only on request, since they cost a copy of the frame. */
export function enableBlend(renderer: WebGLRenderer, blend: BlendMode): void {
  const filter = FILTERED_BLENDS[blend];
  if (!filter) return;
  extensions.add(filter);
  renderer.backBuffer.useBackBuffer = true;
}
