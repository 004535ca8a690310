// Zones of 100,000 triangles in 200 meshes with 10 materials, as GLB files.
import { Document, NodeIO } from '@gltf-transform/core';
import { PNG } from 'pngjs';
import { SphereGeometry } from 'three';

export const ZONES = 6;
export const SIDE = 40;
export const TRIANGLES = 100_000;

const MESHES = 200;
const MATERIALS = 10;
const TEXTURE_SIDE = 512;

/** `plain` has ten colours, which need one shader. `textured` has an image for each material. */
export const KINDS = ['plain', 'textured'];

export async function workloadFiles() {
  const files = new Map();
  for (const kind of KINDS) {
    const zones = Array.from({ length: ZONES }, (_, index) => ({
      id: `${index}`,
      file: `${kind}-${index}.glb`,
      // Apart, so that each comes in alone.
      position: [10 * SIDE * index, 0, 0],
      triggers: [{ min: [0, 0, 0], max: [SIDE, 4, SIDE] }],
    }));
    for (const [index, { file }] of zones.entries()) files.set(file, await zoneOf(kind, index));
    files.set(`${kind}.json`, JSON.stringify({ zones }));
  }
  return files;
}

function zoneOf(kind, seed) {
  const document = new Document();
  const buffer = document.createBuffer();
  const scene = document.createScene();
  const accessor = (type, { array }) =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const materials = Array.from({ length: MATERIALS }, (_, index) => {
    const material = document.createMaterial().setMetallicFactor(0);
    if (kind === 'plain')
      return material.setBaseColorFactor([index / MATERIALS, 0.5, seed / ZONES, 1]);
    const texture = document
      .createTexture()
      .setMimeType('image/png')
      .setImage(imageOf(index, seed));
    return material.setBaseColorTexture(texture);
  });
  for (let index = 0; index < MESHES; index++) {
    const { attributes, index: order } = new SphereGeometry(0.8 + index / 1000, 25, 11);
    const primitive = document
      .createPrimitive()
      .setAttribute('POSITION', accessor('VEC3', attributes.position))
      .setAttribute('NORMAL', accessor('VEC3', attributes.normal))
      .setAttribute('TEXCOORD_0', accessor('VEC2', attributes.uv))
      .setIndices(accessor('SCALAR', order))
      .setMaterial(materials[index % MATERIALS]);
    const node = document
      .createNode(`Rock ${index}`)
      .setMesh(document.createMesh().addPrimitive(primitive));
    scene.addChild(node.setTranslation([1 + 2 * (index % 20), 1, 2 + 4 * Math.floor(index / 20)]));
  }
  return new NodeIO().writeBinary(document);
}

/** No two are alike, so that nobody shares one between zones. */
function imageOf(material, seed) {
  const image = new PNG({ width: TEXTURE_SIDE, height: TEXTURE_SIDE });
  for (let pixel = 0; pixel < TEXTURE_SIDE ** 2; pixel++) {
    image.data.set([25 * material, pixel % 256, 40 * seed, 255], 4 * pixel);
  }
  return PNG.sync.write(image, { filterType: 1 });
}
