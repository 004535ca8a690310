import { Container, Matrix, Sprite } from 'pixi.js';
import type { Entity } from '../../core.ts';
import { poseOf, quadsOfEntity } from '../shared/entity-picture.ts';
import { applyStyle } from './layer-node.ts';
import type { Textures } from './textures.ts';

/** Stands at an entity's anchor, and holds its sprites or the game's own display object. */
export class Figure extends Container {
  lastSeen = 0;
  /** What chose its layer and its depth, beside the entity's position. */
  placedFor: { readonly scene: unknown; readonly order: number } | undefined;
  /** Whether the game gave it its content. Such a figure lives as long as the entity. */
  readonly isTheGames: boolean;
  readonly #entity: Entity;
  #sprites: Sprite[] = [];
  #pose: unknown;
  #texturesRevision = -1;

  constructor(entity: Entity, content?: Container) {
    const { object, layer } = entity.look;
    super();
    this.#entity = entity;
    this.isTheGames = content !== undefined;
    this.label = entity.id;
    this.angle = object.rotation;
    if (layer) applyStyle(this, layer);
    this.alpha *= object.opacity;
    if (content) this.addChild(content);
  }

  isWhereItWas(scene: unknown, order: number): boolean {
    if (this.x !== this.#entity.x || this.y !== this.#entity.y) return false;
    return this.placedFor?.order === order && this.placedFor.scene === scene;
  }

  /** Makes the sprites match the entity's picture, if that or the textures have changed. */
  strikePose(textures: Textures, timeMs: number): void {
    if (this.isTheGames) return;
    const pose = poseOf(this.#entity, timeMs);
    if (pose === this.#pose && textures.revision === this.#texturesRevision) return;
    this.#pose = pose;
    this.#texturesRevision = textures.revision;

    const quads = quadsOfEntity(this.#entity, textures.sizes, timeMs);
    for (const spare of this.#sprites.splice(quads.length)) spare.destroy();
    this.#sprites = quads.map((quad, index) => {
      const sprite = this.#sprites[index] ?? this.addChild(new Sprite());
      const { a, b, c, d, tx, ty } = quad.matrix;
      const { width, height } = quad.crop;
      sprite.texture = textures.crop(quad);
      sprite.setFromMatrix(new Matrix(a / width, b / width, c / height, d / height, tx, ty));
      return sprite;
    });
  }
}
