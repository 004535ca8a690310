import type { BlendMode } from './layer.ts';

/** Red, green and blue from 0 to 1. */
export type Rgb = readonly [number, number, number];

/** The colour that a source gives where it lies on an opaque backdrop. */
export type Blend = (backdrop: Rgb, source: Rgb) => Rgb;

type ChannelBlend = (backdrop: number, source: number) => number;

export function byChannel(blend: ChannelBlend): Blend {
  return (b, s) => [blend(b[0], s[0]), blend(b[1], s[1]), blend(b[2], s[2])];
}

const screen: ChannelBlend = (b, s) => b + s - b * s;

const hardLight: ChannelBlend = (b, s) => (s <= 0.5 ? 2 * b * s : screen(b, 2 * s - 1));

const softLight: ChannelBlend = (b, s) => {
  if (s <= 0.5) return b - (1 - 2 * s) * b * (1 - b);
  const lifted = b <= 0.25 ? ((16 * b - 12) * b + 4) * b : Math.sqrt(b);
  return b + (2 * s - 1) * (lifted - b);
};

/** As CSS defines them. */
export const BLENDS: Readonly<Record<BlendMode, Blend>> = {
  normal: (_, source) => source,
  add: byChannel((b, s) => Math.min(1, b + s)),
  multiply: byChannel((b, s) => b * s),
  screen: byChannel(screen),
  overlay: byChannel((b, s) => hardLight(s, b)),
  darken: byChannel(Math.min),
  lighten: byChannel(Math.max),
  'color-dodge': byChannel((b, s) => (b === 0 ? 0 : Math.min(1, b / (1 - s)))),
  'color-burn': byChannel((b, s) => (b === 1 ? 1 : 1 - Math.min(1, (1 - b) / s))),
  'hard-light': byChannel(hardLight),
  'soft-light': byChannel(softLight),
  difference: byChannel((b, s) => Math.abs(b - s)),
  exclusion: byChannel((b, s) => b + s - 2 * b * s),
};

/** Lays one RGBA pixel over another. Both have straight alpha, and offsets count bytes. */
export function blendPixel(
  target: Uint8Array,
  to: number,
  source: Uint8Array,
  from: number,
  opacity: number,
  blend: Blend,
): void {
  const over = (opacity * (source[from + 3] ?? 0)) / 255;
  if (over === 0) return;
  const under = (target[to + 3] ?? 0) / 255;
  const alpha = over + under * (1 - over);
  const mixed = blend === BLENDS.normal ? undefined : blend(rgbAt(target, to), rgbAt(source, from));
  for (let channel = 0; channel < 3; channel++) {
    const own = source[from + channel] ?? 0;
    const top = mixed ? own + under * ((mixed[channel] ?? 0) * 255 - own) : own;
    const bottom = target[to + channel] ?? 0;
    target[to + channel] = Math.round(bottom + ((top - bottom) * over) / alpha);
  }
  target[to + 3] = Math.round(alpha * 255);
}

function rgbAt(pixels: Uint8Array, at: number): Rgb {
  return [(pixels[at] ?? 0) / 255, (pixels[at + 1] ?? 0) / 255, (pixels[at + 2] ?? 0) / 255];
}
