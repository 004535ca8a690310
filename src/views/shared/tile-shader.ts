import { SLANTED_EDGE_SHIFT } from '../../content/quad.ts';
import { NUDGE } from './half-pixel.ts';
import { IMAGES_A_BATCH } from './instance-layout.ts';

// GLSL ES 1.00, which both WebGL versions take.

/** `uOffset` moves a zone near (0, 0) before a transform that every zone shares, to keep seams shut. */
export const TILE_VERTEX_SHADER = `
attribute vec2 aCorner;
attribute vec4 aEdges;
attribute vec2 aPosition;
attribute vec4 aCrop;
attribute vec4 aImage;

uniform vec4 uAxes;
uniform vec2 uCentre;
uniform vec2 uOffset;
uniform vec4 uColor;

varying vec2 vInside;
varying vec2 vUv;
varying vec4 vUvLimits;
varying vec4 vColor;
varying float vSlot;

vec2 inUnitsOfEdges(vec2 offset) {
  float determinant = aEdges.x * aEdges.w - aEdges.y * aEdges.z;
  return vec2(dot(offset, aEdges.wz * vec2(1, -1)), dot(offset, aEdges.yx * vec2(-1, 1))) / determinant;
}

void main() {
  vec2 origin = aPosition + uOffset;
  // A slope, since a step would part two tiles that rounding errors put on either side of it.
  vec2 nudge = max(${NUDGE} - 4.0 * abs(fract(origin) - 0.5), 0.0);
  vec2 position = origin + nudge + aEdges.xy * aCorner.x + aEdges.zw * aCorner.y;
  // The offset settles pixels that fall exactly between two texels, the same way in every tile.
  vec2 inTile = aCorner + inUnitsOfEdges(vec2(1.0 / 512.0));
  vInside = vec2(0.5);

  // A GPU rounds corners, which would warp a slanted tile, so that is cut out of an upright box.
  if (aEdges.x * aEdges.y != 0.0) {
    vec2 least = floor(origin + min(aEdges.xy, 0.0) + min(aEdges.zw, 0.0));
    vec2 most = ceil(origin + max(aEdges.xy, 0.0) + max(aEdges.zw, 0.0));
    position = mix(least, most, aCorner);
    inTile = inUnitsOfEdges(position - origin - 1.0 / 8192.0);
    vInside = inUnitsOfEdges(position - origin + ${SLANTED_EDGE_SHIFT});
  }

  gl_Position = vec4(uAxes.xy * position.x + uAxes.zw * position.y + uCentre, 0.0, 1.0);
  vUv = (aCrop.xy + aCrop.zw * inTile) / aImage.xy;
  vUvLimits = vec4(aCrop.xy + 0.5, aCrop.xy + aCrop.zw - 0.5) / aImage.xyxy;
  vColor = uColor * (aImage.z / 65535.0);
  vSlot = aImage.w;
}`;

const sampleBySlot = Array.from(
  { length: IMAGES_A_BATCH },
  (_, slot) => `if (vSlot < ${slot}.5) texel = texture2D(uImages[${slot}], uv);`,
).join('\n  else ');

/** Clamping keeps a neighbour in the sheet from bleeding in, so sheets need no padding. */
export const TILE_FRAGMENT_SHADER = `
uniform sampler2D uImages[${IMAGES_A_BATCH}];

varying vec2 vInside;
varying vec2 vUv;
varying vec4 vUvLimits;
varying vec4 vColor;
varying float vSlot;

void main() {
  vec2 uv = clamp(vUv, vUvLimits.xy, vUvLimits.zw);
  vec4 texel = vec4(0.0);
  ${sampleBySlot}
  bool isInside = floor(vInside) == vec2(0.0);
  gl_FragColor = isInside ? texel * vColor : vec4(0.0);
}`;
