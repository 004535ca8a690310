import { Container, Matrix, Sprite, Texture } from 'pixi.js';
import type { Entity } from '../../core.ts';
import { Pose } from '../shared/entity-picture.ts';
import type { Figure } from '../shared/figures.ts';
import type { Displacement } from '../shared/parallax.ts';
import { applyStyle } from './layer-node.ts';
import type { WorldTextures } from './textures.ts';

/** Stands at an entity's anchor, and holds its sprites or the game's own display object. */
export class PixiFigure extends Container implements Figure<Container> {
  readonly isTheGames: boolean;
  readonly #entity: Entity;
  readonly #textures: WorldTextures;
  readonly #pose: Pose;
  #sprites: Sprite[] = [];

  constructor(entity: Entity, textures: WorldTextures, content?: Container) {
    const { object, layer } = entity.look;
    super();
    this.#entity = entity;
    this.#textures = textures;
    this.#pose = new Pose(entity, textures);
    this.isTheGames = content !== undefined;
    this.label = entity.id;
    this.angle = object.rotation;
    if (layer) applyStyle(this, layer);
    this.alpha *= object.opacity;
    if (content) this.addChild(content);
  }

  place(parent: Container, depth: number, { x, y, scale }: Displacement): void {
    if (this.parent !== parent) parent.addChild(this);
    this.position.set(this.#entity.x * scale + x, this.#entity.y * scale + y);
    this.scale.set(scale);
    this.zIndex = depth;
  }

  strikePose(timeMs: number): void {
    const quads = this.isTheGames ? undefined : this.#pose.change(timeMs);
    if (!quads) return;
    for (const spare of this.#sprites.splice(quads.length)) spare.destroy();
    this.#sprites = quads.map((quad, index) => {
      const sprite = this.#sprites[index] ?? this.addChild(new Sprite());
      const { a, b, c, d, tx, ty } = quad.matrix;
      const { width, height } = quad.crop;
      sprite.texture = this.#textures.crop(quad) ?? Texture.EMPTY;
      sprite.setFromMatrix(new Matrix(a / width, b / width, c / height, d / height, tx, ty));
      return sprite;
    });
  }

  hide(): void {
    this.removeFromParent();
  }

  override destroy(): void {
    const children = [...this.children];
    super.destroy();
    for (const child of children) destroyTree(child);
  }
}

/** Not `{ children: true }`: a Graphics that is given any option keeps its geometry on the GPU. */
function destroyTree(node: Container): void {
  if (node.destroyed) return;
  const children = [...node.children];
  node.destroy();
  for (const child of children) destroyTree(child);
}
