import {
  type Camera,
  Frustum,
  type Material,
  Matrix3,
  Matrix4,
  type Mesh,
  Sphere,
  type WebGLRenderer,
} from 'three';
import type { Pieces } from './pieces.ts';

/** Where a shader takes an object's matrices. One that it does not use is null. */
type Uniforms = Record<'model' | 'modelView' | 'normal', WebGLUniformLocation | null>;

const uniformsByShader = new WeakMap<WebGLProgram, Uniforms>();

// Scratch space, so that a frame makes no garbage.
const frustum = new Frustum();
const sphere = new Sphere();
const place = new Matrix4();
const matrix = new Matrix4();
const normalMatrix = new Matrix3();
const sixteen = new Float32Array(16);
const nine = new Float32Array(9);

/** Draws the pieces that are in sight. For when three has just set the GPU up for their batch. */
export function drawPieces(
  batch: Mesh,
  pieces: Pieces,
  renderer: WebGLRenderer,
  camera: Camera,
  material: Material,
): void {
  const gl = renderer.getContext();
  const shader: WebGLProgram | null = gl.getParameter(gl.CURRENT_PROGRAM);
  if (!shader) return;
  const { model, modelView, normal } = uniformsOf(gl, shader);
  const isWireframe = 'wireframe' in material && material.wireframe === true;
  // three's indices for a wireframe have two for each of the triangles'.
  const [mode, each] = isWireframe ? [gl.LINES, 2] : [gl.TRIANGLES, 1];
  matrix.multiplyMatrices(camera.projectionMatrix, batch.modelViewMatrix);
  frustum.setFromProjectionMatrix(matrix, camera.coordinateSystem, camera.reversedDepth);

  for (let piece = 0; piece < pieces.length; piece++) {
    if (batch.frustumCulled && !frustum.intersectsSphere(pieces.sphere(piece, sphere))) continue;
    pieces.matrix(piece, place);
    if (model) send4(gl, model, matrix.multiplyMatrices(batch.matrixWorld, place));
    send4(gl, modelView, matrix.multiplyMatrices(batch.modelViewMatrix, place));
    if (normal) send3(gl, normal, normalMatrix.getNormalMatrix(matrix));
    const count = each * pieces.count(piece);
    const byteOffset = each * pieces.start(piece) * Uint16Array.BYTES_PER_ELEMENT;
    gl.drawElements(mode, count, gl.UNSIGNED_SHORT, byteOffset);
    renderer.info.update(count, mode, 1);
  }

  // three remembers what it sent last, and would not send the same again.
  send4(gl, model, batch.matrixWorld);
  send4(gl, modelView, batch.modelViewMatrix);
  send3(gl, normal, batch.normalMatrix);
}

function uniformsOf(gl: WebGLRenderingContext, shader: WebGLProgram): Uniforms {
  const uniforms = uniformsByShader.get(shader) ?? {
    model: gl.getUniformLocation(shader, 'modelMatrix'),
    modelView: gl.getUniformLocation(shader, 'modelViewMatrix'),
    normal: gl.getUniformLocation(shader, 'normalMatrix'),
  };
  uniformsByShader.set(shader, uniforms);
  return uniforms;
}

function send4(gl: WebGLRenderingContext, to: WebGLUniformLocation | null, value: Matrix4): void {
  gl.uniformMatrix4fv(to, false, value.toArray(sixteen));
}

function send3(gl: WebGLRenderingContext, to: WebGLUniformLocation | null, value: Matrix3): void {
  gl.uniformMatrix3fv(to, false, value.toArray(nine));
}
