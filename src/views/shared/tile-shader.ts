import { SLANTED_EDGE_SHIFT } from '../../content/quad.ts';
import { NUDGE } from './half-pixel.ts';

// GLSL ES 1.00, which both WebGL versions take.

/** The least number of texture units that WebGL 1 promises. */
export const IMAGES_A_BATCH = 8;
/** The value of `uImages`. */
export const IMAGE_UNITS = Array.from({ length: IMAGES_A_BATCH }, (_, unit) => unit);
/** The values of `aCorner`, as a strip of two triangles. */
export const QUAD_CORNERS = [0, 0, 1, 0, 0, 1, 1, 1];

/**
 * The remarks are here because those within a shader would be shipped.
 * - `uOffset` moves a batch near (0, 0) before a transform that every zone shares, to keep seams shut.
 * - `nudge` is a slope, since a step would part two tiles that rounding errors put on either side.
 * - The offset in `inTile` settles pixels exactly between two texels, the same way in every tile.
 * - A GPU rounds corners, which would warp a slanted tile, so that is cut out of an upright box.
 */
const PLACE_TILE = `
attribute vec2 aCorner;

uniform vec4 uAxes;
uniform vec2 uCentre;
uniform vec2 uOffset;
uniform vec4 uColor;

varying vec2 vInside;
varying vec2 vUv;
varying vec4 vUvLimits;
varying vec4 vColor;
varying float vSlot;

vec2 inUnitsOf(vec4 edges, vec2 offset) {
  float determinant = edges.x * edges.w - edges.y * edges.z;
  return vec2(dot(offset, edges.wz * vec2(1, -1)), dot(offset, edges.yx * vec2(-1, 1))) / determinant;
}

void placeTile(vec4 edges, vec2 corner, vec4 crop, vec4 image) {
  vec2 origin = corner + uOffset;
  vec2 nudge = max(${NUDGE} - 4.0 * abs(fract(origin) - 0.5), 0.0);
  vec2 position = origin + nudge + edges.xy * aCorner.x + edges.zw * aCorner.y;
  vec2 inTile = aCorner + inUnitsOf(edges, vec2(1.0 / 512.0));
  vInside = vec2(0.5);

  if (edges.x * edges.y != 0.0) {
    vec2 least = floor(origin + min(edges.xy, 0.0) + min(edges.zw, 0.0));
    vec2 most = ceil(origin + max(edges.xy, 0.0) + max(edges.zw, 0.0));
    position = mix(least, most, aCorner);
    inTile = inUnitsOf(edges, position - origin - 1.0 / 8192.0);
    vInside = inUnitsOf(edges, position - origin + ${SLANTED_EDGE_SHIFT});
  }

  gl_Position = vec4(uAxes.xy * position.x + uAxes.zw * position.y + uCentre, 0.0, 1.0);
  vUv = (crop.xy + crop.zw * inTile) / image.xy;
  vUvLimits = vec4(crop.xy + 0.5, crop.xy + crop.zw - 0.5) / image.xyxy;
  vColor = uColor * (image.z / 65535.0);
  vSlot = image.w;
}`;

export const STAMP_VERTEX_SHADER = `${PLACE_TILE}
attribute vec4 aEdges;
attribute vec2 aPosition;
attribute vec4 aCrop;
attribute vec4 aImage;

void main() {
  placeTile(aEdges, aPosition, aCrop, aImage);
}`;

export type MosaicUniforms = {
  readonly uCellSize: number[];
  /** Margin, spacing, and the size of the image. */
  readonly uSheet: number[];
  readonly uColumns: number;
};

/** `flips` are horizontal, vertical and diagonal. */
export const MOSAIC_VERTEX_SHADER = `${PLACE_TILE}
attribute vec4 aTile;

uniform vec2 uCellSize;
uniform vec4 uSheet;
uniform float uColumns;

void main() {
  vec2 size = uCellSize;
  vec3 flips = mod(floor(aTile.w / vec3(1, 2, 4)), 2.0);
  vec2 sides = size * (1.0 - 2.0 * flips.xy);
  vec4 edges = flips.z > 0.5 ? vec4(0, sides.y, sides.x, 0) : vec4(sides.x, 0, 0, sides.y);
  float row = floor((aTile.z + 0.5) / uColumns);
  vec2 inSheet = uSheet.x + vec2(aTile.z - row * uColumns, row) * (size + uSheet.y);
  vec2 corner = (aTile.xy + flips.xy) * size;
  placeTile(edges, corner, vec4(inSheet, size), vec4(uSheet.zw, 65535, 0));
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
