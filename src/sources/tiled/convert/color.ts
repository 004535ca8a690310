import { COLOR } from '../format/values.ts';

interface Color {
  /** 0xRRGGBB. */
  readonly color: number;
  readonly alpha: number;
}

export function parseColor(text: string): Color | undefined {
  const [, alpha = 'ff', color] = COLOR.exec(text) ?? [];
  if (color === undefined) return undefined;
  return { color: Number.parseInt(color, 16), alpha: Number.parseInt(alpha, 16) / 255 };
}

/** Tiled writes alpha first, and CSS last. */
export function cssColor(text: string): string | undefined {
  const [, alpha = 'ff', color] = COLOR.exec(text.toLowerCase()) ?? [];
  return color && `#${color}${alpha === 'ff' ? '' : alpha}`;
}

export function multiplyColors(first: number, second: number): number {
  const channel = (shift: number) =>
    Math.round((((first >> shift) & 0xff) * ((second >> shift) & 0xff)) / 255) << shift;
  return channel(16) | channel(8) | channel(0);
}
