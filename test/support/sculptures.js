// A model with every kind of mesh that a batch could get wrong, none touching another.
import { Document, NodeIO } from '@gltf-transform/core';
import { Euler, Quaternion, TorusGeometry } from 'three';
import { png } from './png.js';

const COLUMNS = 12;
const SPACING = 3;

/** It lies around the origin, 36 m wide and 21 m deep, on a floor. */
export function sculptures() {
  const document = new Document();
  const buffer = document.createBuffer();
  const scene = document.createScene();
  const accessor = (type, array) =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const texture = (colorAt) =>
    document
      .createTexture()
      .setMimeType('image/png')
      .setImage(png(8, 8, colorAt));
  const material = () => document.createMaterial().setMetallicFactor(0).setRoughnessFactor(0.5);

  const bumpy = material().setNormalTexture(texture((x, y) => [90 + 9 * x, 90 + 9 * y, 255]));
  const holed = material()
    .setAlphaMode('MASK')
    .setDoubleSided(true)
    .setBaseColorTexture(texture((x, y) => [30 * x, 200, 30 * y, x % 2 ? 255 : 0]));

  /** With tangents, and colours of three bytes, which a GPU wants padded to four. */
  function bumpyRing(size, segments = 10) {
    const geometry = new TorusGeometry(size, 0.2, 6, segments);
    geometry.computeTangents();
    const { position, normal, tangent, uv } = geometry.attributes;
    const colors = Uint8Array.from(position.array, (number) => 150 + 100 * number);
    return document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', position.array))
      .setAttribute('NORMAL', accessor('VEC3', normal.array))
      .setAttribute('TANGENT', accessor('VEC4', tangent.array))
      .setAttribute('TEXCOORD_0', accessor('VEC2', uv.array))
      .setAttribute('COLOR_0', accessor('VEC3', colors).setNormalized(true))
      .setIndices(accessor('SCALAR', Uint32Array.from(geometry.index.array)))
      .setMaterial(bumpy);
  }

  /** With no indices and no normals. */
  function holedRing(size) {
    const { position, uv } = new TorusGeometry(size, 0.1, 4, 8).toNonIndexed().attributes;
    return document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', position.array))
      .setAttribute('TEXCOORD_0', accessor('VEC2', uv.array))
      .setMaterial(holed);
  }

  const meshOf = (...primitives) =>
    primitives.reduce((mesh, primitive) => mesh.addPrimitive(primitive), document.createMesh());

  /** With a sparse shape key, whose numbers have to outlast the batching of the others. */
  function bentRing() {
    const ring = bumpyRing(1);
    const moves = new Float32Array(3 * ring.getAttribute('POSITION').getCount()).fill(1, 0, 12);
    const key = document.createPrimitiveTarget();
    key.setAttribute('POSITION', accessor('VEC3', moves).setSparse(true));
    return meshOf(ring.addTarget(key)).setWeights([1]);
  }

  let rows = 0;
  function addRow(parent, meshAt, scale = [1, 0.6, 1.3]) {
    const z = SPACING * (rows++ - 3);
    for (let column = 0; column < COLUMNS; column++) {
      const turn = new Quaternion().setFromEuler(new Euler(column, z, 0.3 * column));
      const node = document.createNode(`Ring ${rows}-${column}`).setMesh(meshAt(column));
      node.setTranslation([SPACING * (column - 5.5), 1.5, z]).setRotation(turn.toArray());
      parent.addChild(node.setScale(scale));
    }
  }

  function group(name, scale) {
    const node = document.createNode(name).setScale(scale).setTranslation([0, 0.1, 0]);
    scene.addChild(node);
    return node;
  }

  const repeated = meshOf(bumpyRing(0.7));
  // More vertices than one bundle takes.
  addRow(scene, (column) => meshOf(bumpyRing(0.4 + column / 40, 220)));
  addRow(scene, () => repeated);
  addRow(scene, () => repeated, [-1, 1, 1]);
  addRow(scene, (column) => meshOf(holedRing(0.5 + column / 40)));
  addRow(scene, () => meshOf(bumpyRing(0.3), holedRing(0.8)));
  addRow(group('Mirror', [-1, 1, 1]), () => repeated);
  addRow(group('Shear', [1, 1.4, 1]), () => repeated);
  scene.addChild(document.createNode('Bent').setMesh(bentRing()).setTranslation([0, 6, 0]));
  const floor = document.createNode('Floor').setMesh(repeated).setScale([25, 25, 1]);
  scene.addChild(floor.setRotation([Math.SQRT1_2, 0, 0, Math.SQRT1_2]).setTranslation([0, -1, 0]));
  return new NodeIO().writeBinary(document);
}
