import { BLENDS, type Blend, byChannel, type Rgb } from '../../content/blend.ts';

/** By the number that a file gives. */
export const BLEND_BY_NUMBER: readonly Blend[] = [
  BLENDS.normal,
  BLENDS.multiply,
  BLENDS.screen,
  BLENDS.overlay,
  BLENDS.darken,
  BLENDS.lighten,
  BLENDS['color-dodge'],
  BLENDS['color-burn'],
  BLENDS['hard-light'],
  BLENDS['soft-light'],
  BLENDS.difference,
  BLENDS.exclusion,
  // Hue, saturation, colour and luminosity.
  (backdrop, source) => withLightOf(backdrop, withSaturationOf(backdrop, source)),
  (backdrop, source) => withLightOf(backdrop, withSaturationOf(source, backdrop)),
  (backdrop, source) => withLightOf(backdrop, source),
  (backdrop, source) => withLightOf(source, backdrop),
  BLENDS.add,
  // Subtract and divide.
  byChannel((b, s) => Math.max(0, b - s)),
  byChannel((b, s) => (b === 0 ? 0 : Math.min(1, b / s))),
];

function mapRgb([red, green, blue]: Rgb, map: (channel: number) => number): Rgb {
  return [map(red), map(green), map(blue)];
}

function lightOf([red, green, blue]: Rgb): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

function saturationOf(color: Rgb): number {
  return Math.max(...color) - Math.min(...color);
}

function withSaturationOf(model: Rgb, color: Rgb): Rgb {
  const scale = saturationOf(model) / (saturationOf(color) || 1);
  const least = Math.min(...color);
  return mapRgb(color, (channel) => (channel - least) * scale);
}

function withLightOf(model: Rgb, color: Rgb): Rgb {
  const light = lightOf(model);
  const spread = mapRgb(color, (channel) => channel - lightOf(color));
  // Pulled towards grey as far as it takes to stay between black and white.
  const room = mapRgb(spread, (by) => (by === 0 ? 1 : (by < 0 ? -light : 1 - light) / by));
  const scale = Math.min(1, ...room);
  return mapRgb(spread, (by) => light + by * scale);
}
