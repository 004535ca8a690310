/** The modes that need the colour underneath, as CSS defines them, for a backdrop `b` and a source `s`. */
export const BLEND_FORMULAS = {
  overlay: 'hardLight(s, b)',
  darken: 'min(b, s)',
  lighten: 'max(b, s)',
  'color-dodge': 'min(vec3(1.0), b / max(1.0 - s, 1e-6))',
  'color-burn': '1.0 - min(vec3(1.0), (1.0 - b) / max(s, 1e-6))',
  'hard-light': 'hardLight(b, s)',
  'soft-light': 'softLight(b, s)',
  difference: 'abs(b - s)',
  exclusion: 'b + s - 2.0 * b * s',
} as const;

export const BLEND_VERTEX_SHADER = `
attribute vec2 aCorner;
varying vec2 vUv;

void main() {
  vUv = aCorner;
  gl_Position = vec4(aCorner * 2.0 - 1.0, 0.0, 1.0);
}`;

/** Gives the colour to lay over the backdrop in the normal way. */
export function blendFragmentShader(formula: string): string {
  return `
uniform sampler2D uSource;
uniform sampler2D uBackdrop;
varying vec2 vUv;

vec3 hardLight(vec3 b, vec3 s) {
  return mix(2.0 * b * s, 1.0 - 2.0 * (1.0 - b) * (1.0 - s), step(0.5, s));
}

vec3 softLight(vec3 b, vec3 s) {
  vec3 lifted = mix(((16.0 * b - 12.0) * b + 4.0) * b, sqrt(b), step(0.25, b));
  return b + (2.0 * s - 1.0) * mix(b * (1.0 - b), lifted - b, step(0.5, s));
}

void main() {
  vec4 source = texture2D(uSource, vUv);
  vec4 backdrop = texture2D(uBackdrop, vUv);
  vec3 s = source.rgb / max(source.a, 1e-6);
  vec3 b = backdrop.rgb / max(backdrop.a, 1e-6);
  gl_FragColor = vec4(mix(s, ${formula}, backdrop.a), 1.0) * source.a;
}`;
}
