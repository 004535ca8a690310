// Every colour of the island, as 0xRRGGBBAA. Ramps run from dark to light.

export const SEA = [0x2b72a0ff, 0x3386afff, 0x3ba1bcff, 0x4dbbc5ff, 0x7fd8d2ff, 0xf1fbf0ff];
export const SAND = [0xc4a172ff, 0xd9bb85ff, 0xe6ce96ff, 0xf1dfa8ff, 0xfaefc4ff];
export const GRASS = [0x3f7f48ff, 0x4f944bff, 0x60a64eff, 0x70b451ff, 0x82c156ff, 0x9fd368ff];
export const EARTH = [0x96703fff, 0xb68c55ff, 0xcba368ff, 0xdfbf86ff];
export const LEAF = [0x1c3f3fff, 0x265c48ff, 0x33794dff, 0x4d9b50ff, 0x7cc059ff, 0xb3de74ff];
export const NEEDLE = [0x17333dff, 0x1d4a48ff, 0x266351ff, 0x35805bff, 0x56a368ff];
export const AMBER = [0x552c32ff, 0x8c4232ff, 0xbd5f32ff, 0xe08938ff, 0xf3b549ff, 0xfbdd7cff];
export const WOOD = [0x3d272cff, 0x643d2fff, 0x8d5a36ff, 0xb57f47ff];
export const STONE = [0x363c55ff, 0x5b6480ff, 0x7f8aa0ff, 0xa6b1bdff, 0xd0d7d7ff];
export const RED = [0x9c2f42ff, 0xdb4a4aff, 0xf59ba4ff];
export const SKIN = [0xd9956bff, 0xf7c79aff];
export const SHADOW = 0x17333d48;

/** The colour of a ramp for a light from 0 to 1. The darkest is kept for outlines. */
export function shade(ramp, light) {
  const step = 1 + Math.floor(light * (ramp.length - 1));
  return ramp[Math.max(1, Math.min(ramp.length - 1, step))];
}
