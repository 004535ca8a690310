import { IMAGES_A_BATCH } from './instance-layout.ts';

// GLSL ES 1.00, which both WebGL versions take.

/** `uOffset` moves a zone near (0, 0) before `uMatrix`, which every zone shares, to keep seams shut. */
export const TILE_VERTEX_SHADER = `
attribute vec2 aCorner;
attribute vec4 aEdges;
attribute vec2 aPosition;
attribute vec4 aCrop;
attribute vec4 aImage;

uniform mat3 uMatrix;
uniform vec2 uOffset;
uniform vec4 uColor;

varying vec2 vUv;
varying vec4 vUvLimits;
varying vec4 vColor;
varying float vSlot;

void main() {
  vec2 position = (aPosition + uOffset) + aEdges.xy * aCorner.x + aEdges.zw * aCorner.y;
  gl_Position = vec4((uMatrix * vec3(position, 1.0)).xy, 0.0, 1.0);

  // The nudge settles pixels that fall exactly between two texels, the same way in every tile.
  vUv = (aCrop.xy + aCrop.zw * aCorner + 1.0 / 512.0) / aImage.xy;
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

varying vec2 vUv;
varying vec4 vUvLimits;
varying vec4 vColor;
varying float vSlot;

void main() {
  vec2 uv = clamp(vUv, vUvLimits.xy, vUvLimits.zw);
  vec4 texel = vec4(0.0);
  ${sampleBySlot}
  gl_FragColor = texel * vColor;
}`;
