import {
  BackSide,
  Box3,
  type BufferGeometry,
  type Camera,
  DoubleSide,
  FrontSide,
  type Intersection,
  type Material,
  Matrix4,
  Mesh,
  type Raycaster,
  type Scene,
  Sphere,
  type WebGLRenderer,
} from 'three';
import type { Piece } from '../../content/model.ts';
import { drawPieces } from './draw-pieces.ts';
import { Pieces } from './pieces.ts';
import { raycastPieces } from './raycast-pieces.ts';

/**
 * Stands for many meshes of one material. three sets up the GPU once for all of them, and is given
 * nothing to draw. The batch then draws each piece, with the very matrices that three would send, so
 * the picture is the same in any material. Moving the vertices to their places would round them.
 */
export class Batch extends Mesh {
  /** three culls and measures by these, as it does an `InstancedMesh`. */
  boundingSphere: Sphere | null = null;
  boundingBox: Box3 | null = null;
  #pieces: Pieces;

  constructor(
    geometry?: BufferGeometry,
    material?: Material | Material[],
    pieces: readonly Piece[] = [],
  ) {
    super(geometry, material);
    this.name = 'zonekit batch';
    this.geometry.setDrawRange(0, 0);
    this.#pieces = new Pieces(pieces);
  }

  computeBoundingSphere(): void {
    const sphere = new Sphere();
    this.boundingSphere = new Sphere();
    for (let piece = 0; piece < this.#pieces.length; piece++) {
      this.boundingSphere.union(this.#pieces.sphere(piece, sphere));
    }
  }

  computeBoundingBox(): void {
    const [box, place] = [new Box3(), new Matrix4()];
    this.boundingBox = new Box3();
    for (let piece = 0; piece < this.#pieces.length; piece++) {
      this.#pieces.ownBox(piece, box).applyMatrix4(this.#pieces.matrix(piece, place));
      this.boundingBox.union(box);
    }
  }

  override copy(source: this, recursive?: boolean): this {
    this.#pieces = source.#pieces;
    return super.copy(source, recursive);
  }

  override onAfterRender(
    renderer: WebGLRenderer,
    scene: Scene,
    camera: Camera,
    geometry: BufferGeometry,
    material: Material,
  ): void {
    if (!material.transparent || material.side !== DoubleSide || material.forceSinglePass) {
      drawPieces(this, this.#pieces, renderer, camera, material);
      return;
    }
    // The game has made it see-through. three draws that in two passes, and calls here after both.
    for (const side of [BackSide, FrontSide]) {
      Object.assign(material, { side, needsUpdate: true });
      renderer.renderBufferDirect(camera, scene, geometry, material, this, geometry.drawRange);
      drawPieces(this, this.#pieces, renderer, camera, material);
    }
    material.side = DoubleSide;
  }

  override onAfterShadow(
    ...[renderer, , , shadowCamera, , depthMaterial]: Parameters<Mesh['onAfterShadow']>
  ): void {
    drawPieces(this, this.#pieces, renderer, shadowCamera, depthMaterial);
  }

  override raycast(raycaster: Raycaster, hits: Intersection[]): void {
    for (const hit of raycastPieces(this, this.#pieces, raycaster)) hits.push(hit);
  }
}
