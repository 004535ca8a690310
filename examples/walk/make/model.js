import { writeFileSync } from 'node:fs';
import { Document, NodeIO } from '@gltf-transform/core';
import { Color, Matrix4 } from 'three';
import { CELL } from './plan.js';

const TEXTURED = ['stone', 'planks', 'tiles', 'grass'];
const TEXTURE_METRES = 2;
const LAMP = { type: 'point', color: [1, 0.72, 0.42], intensity: 14, range: 11 };

/** One zone's glTF. Shapes of one node and one material become one mesh, coloured by its corners. */
export class Model {
  isStandIn;
  #document = new Document();
  #root;
  #turn = new Matrix4();
  #parts = new Map();
  #materials = new Map();

  constructor(corner, isStandIn) {
    this.isStandIn = isStandIn;
    this.#root = this.#document.createNode('Cell').setTranslation(corner);
    this.#document.createScene().addChild(this.#root);
  }

  empty(name, position = [0, 0, 0], extras = {}) {
    const node = this.#document.createNode(name).setTranslation(position).setExtras(extras);
    this.#root.addChild(node);
    return node;
  }

  /** What `build` adds is turned about the middle of the cell, by so many quarters. */
  turned(quarters, build) {
    const toMiddle = new Matrix4().makeTranslation(CELL / 2, 0, CELL / 2);
    const turn = new Matrix4().makeRotationY((quarters * Math.PI) / 2);
    this.#turn = toMiddle.clone().multiply(turn).multiply(toMiddle.invert());
    build();
    this.#turn = new Matrix4();
  }

  add(geometry, color, material = 'paint', node = this.#root) {
    const shape = (geometry.index ? geometry.toNonIndexed() : geometry).applyMatrix4(this.#turn);
    const { position, normal } = shape.attributes;
    const byMaterial = this.#parts.get(node) ?? new Map();
    const part = byMaterial.get(material) ?? {
      POSITION: [],
      NORMAL: [],
      COLOR_0: [],
      TEXCOORD_0: [],
    };
    this.#parts.set(node, byMaterial.set(material, part));
    const rgb = new Color(color).toArray();
    for (let corner = 0; corner < position.count; corner++) {
      const [x, y, z] = position.array.subarray(3 * corner);
      const facing = [...normal.array.subarray(3 * corner, 3 * corner + 3)];
      const [alongX, alongY] = facing.map(Math.abs);
      const onFace = alongY > 0.7 ? [x, z] : [alongX > 0.7 ? z : x, y];
      part.POSITION.push(x, y, z);
      part.NORMAL.push(...facing);
      part.COLOR_0.push(...rgb);
      part.TEXCOORD_0.push(...onFace.map((metres) => metres / TEXTURE_METRES));
    }
  }

  async write(folder, name) {
    const buffer = this.#document.createBuffer().setURI(`${name}.bin`);
    for (const [node, byMaterial] of this.#parts) node.setMesh(this.#meshOf(byMaterial, buffer));
    const { json, resources } = await new NodeIO().writeJSON(this.#document);
    json.extensionsUsed = ['KHR_lights_punctual'];
    json.extensions = { KHR_lights_punctual: { lights: [LAMP] } };
    for (const node of json.nodes) {
      if (node.name === 'Lamp') node.extensions = { KHR_lights_punctual: { light: 0 } };
    }
    writeFileSync(new URL(`${name}.gltf`, folder), JSON.stringify(json));
    writeFileSync(new URL(`${name}.bin`, folder), resources[`${name}.bin`]);
  }

  #meshOf(byMaterial, buffer) {
    const mesh = this.#document.createMesh();
    for (const [material, part] of byMaterial) {
      const primitive = this.#document.createPrimitive().setMaterial(this.#materialOf(material));
      for (const [name, numbers] of Object.entries(part)) {
        const accessor = this.#document
          .createAccessor()
          .setBuffer(buffer)
          .setArray(new Float32Array(numbers));
        primitive.setAttribute(name, accessor.setType(name === 'TEXCOORD_0' ? 'VEC2' : 'VEC3'));
      }
      mesh.addPrimitive(primitive);
    }
    return mesh;
  }

  #materialOf(name) {
    if (this.#materials.has(name)) return this.#materials.get(name);
    const material = this.#document.createMaterial(name).setMetallicFactor(0);
    this.#materials.set(name, material.setRoughnessFactor(name === 'gloss' ? 0.2 : 0.85));
    if (name === 'glow') material.setEmissiveFactor([1, 0.75, 0.4]);
    if (!TEXTURED.includes(name)) return material;
    // Every zone names the same few files, which are written by themselves.
    const texture = this.#document.createTexture().setURI(`${name}.png`).setMimeType('image/png');
    return material.setBaseColorTexture(texture.setImage(new Uint8Array()));
  }
}
