import {
  Box3,
  BufferGeometry,
  type Intersection,
  Matrix3,
  Matrix4,
  Mesh,
  type Raycaster,
  Sphere,
} from 'three';
import type { Pieces } from './pieces.ts';

/** Each hit is on the batch, and has its normals in the batch's coordinates. */
export function raycastPieces(batch: Mesh, pieces: Pieces, raycaster: Raycaster): Intersection[] {
  const ray = raycaster.ray.clone().applyMatrix4(batch.matrixWorld.clone().invert());
  const sphere = new Sphere();
  const hits: Intersection[] = [];
  for (let piece = 0; piece < pieces.length; piece++) {
    if (!ray.intersectsSphere(pieces.sphere(piece, sphere))) continue;
    const place = pieces.matrix(piece, new Matrix4());
    const turn = new Matrix3().getNormalMatrix(place);
    const mesh = new Mesh(geometryOf(batch, pieces, piece), batch.material);
    mesh.matrixWorld.multiplyMatrices(batch.matrixWorld, place);
    const first = hits.length;
    mesh.raycast(raycaster, hits);
    for (const hit of hits.slice(first)) {
      hit.object = batch;
      hit.normal?.applyNormalMatrix(turn);
      hit.face?.normal.applyNormalMatrix(turn);
    }
  }
  return hits;
}

function geometryOf({ geometry }: Mesh, pieces: Pieces, piece: number): BufferGeometry {
  const own = new BufferGeometry().setIndex(geometry.index);
  own.attributes = geometry.attributes;
  own.setDrawRange(pieces.start(piece), pieces.count(piece));
  own.boundingBox = pieces.ownBox(piece, new Box3());
  own.boundingSphere = own.boundingBox.getBoundingSphere(new Sphere());
  return own;
}
