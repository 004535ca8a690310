import * as THREE from 'three';

export function block([x0, y0, z0], [x1, y1, z1]) {
  const box = new THREE.BoxGeometry(x1 - x0, y1 - y0, z1 - z0);
  return box.translate((x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2);
}

/** A profile of `[radius, height]` pairs, turned about the upright through a point. */
export function turnedOnLathe(profile, [x, y, z], sides = 12) {
  const points = profile.map((point) => new THREE.Vector2(...point));
  return faceted(new THREE.LatheGeometry(points, sides)).translate(x, y, z);
}

export function ball(radius, [x, y, z]) {
  return faceted(new THREE.IcosahedronGeometry(radius, 1)).translate(x, y, z);
}

export function faceted(geometry) {
  const flat = geometry.index ? geometry.toNonIndexed() : geometry;
  flat.computeVertexNormals();
  return flat;
}

/** An outline of `[x, y]` points with round-headed openings, drawn out along z. */
export function slab(outline, [z0, z1], openings = [], curveSegments = 10) {
  const shape = new THREE.Shape(outline.map((point) => new THREE.Vector2(...point)));
  for (const { middle, width, sill, top } of openings) {
    const radius = width / 2;
    const hole = new THREE.Path().moveTo(middle - radius, sill).lineTo(middle + radius, sill);
    shape.holes.push(hole.absarc(middle, top - radius, radius, 0, Math.PI));
  }
  const options = { depth: z1 - z0, bevelEnabled: false, curveSegments };
  return new THREE.ExtrudeGeometry(shape, options).translate(0, 0, z0);
}
