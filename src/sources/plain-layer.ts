import type { LayerBase } from '../content/layer.ts';

export function plainLayer(name: string): LayerBase {
  return { name, type: '', props: {}, visible: true, opacity: 1, tint: 0xffffff, blend: 'normal' };
}
