import { Container, Sprite, Texture } from 'pixi.js';
import type { Quad } from '../../content/quad.ts';
import type { ZoneObject } from '../../content/zone-object.ts';
import type { Entity } from '../../core.ts';
import { Pose } from '../shared/entity-picture.ts';
import type { Figure } from '../shared/figures.ts';
import { fitOf } from '../shared/fit.ts';
import type { Displacement } from '../shared/parallax.ts';
import { viewsOwn } from '../shared/views-own.ts';
import { applyStyle } from './layer-node.ts';
import type { WorldTextures } from './textures.ts';
import { checkNotDestroyed } from './world-layer.ts';

interface Contents {
  /** The game's display object, in place of the entity's picture. */
  readonly own?: Container;
  /** Where the figure waits while it is hidden. */
  readonly offstage?: Container;
  readonly text?: Container;
}

/**
 * Stands at an entity's anchor. It is one Sprite where that will do, and otherwise a Container that
 * holds several, or text, or the game's own display object.
 */
export class PixiFigure implements Figure<Container> {
  readonly isTheGames: boolean;
  readonly #entity: Entity;
  readonly #textures: WorldTextures;
  readonly #pose: Pose;
  readonly #sprites: readonly Sprite[];
  readonly #node: Container;
  readonly #offstage: Container | undefined;

  constructor(entity: Entity, textures: WorldTextures, { own, offstage, text }: Contents) {
    const { object, layer } = entity.look;
    const sprites = own ? [] : spritesFor(object);
    const children = own ? [own] : [...sprites, ...(text ? [text] : [])];
    // Parallax scales the node, and a sprite's own scale is its picture's.
    const alone = children.length === 1 && !layer?.parallax ? sprites[0] : undefined;
    const node = alone ?? new Container({ children });
    this.isTheGames = own !== undefined;
    this.#entity = entity;
    this.#textures = textures;
    this.#pose = new Pose(entity, textures);
    this.#sprites = sprites;
    this.#node = node;
    this.#offstage = offstage;
    viewsOwn.add(node);
    node.label = entity.id;
    if (!own) node.eventMode = 'none';
    node.angle = object.rotation;
    if (layer) applyStyle(node, layer);
    node.alpha *= object.opacity;
  }

  place(parent: Container, depth: number, { x, y, scale }: Displacement): void {
    const node = this.#node;
    checkNotDestroyed(node);
    if (node.parent !== parent) parent.addChild(node);
    node.position.set(this.#entity.x * scale + x, this.#entity.y * scale + y);
    if (node !== this.#sprites[0]) node.scale.set(scale);
    node.zIndex = depth;
  }

  strikePose(timeMs: number): void {
    const quads = this.isTheGames ? undefined : this.#pose.change(timeMs);
    if (!quads) return;
    checkNotDestroyed(this.#node);
    for (const [index, sprite] of this.#sprites.entries()) this.#fit(sprite, quads[index]);
  }

  hide(): void {
    if (!this.#offstage) this.#node.removeFromParent();
    else if (this.#node.parent !== this.#offstage) this.#offstage.addChild(this.#node);
  }

  destroy(): void {
    destroyTree(this.#node);
  }

  #fit(sprite: Sprite, quad: Quad | undefined): void {
    sprite.visible = quad !== undefined;
    sprite.texture = (quad && this.#textures.crop(quad)) ?? Texture.EMPTY;
    if (!quad) return;
    const { degrees, width, height, x, y } = fitOf(quad.matrix);
    sprite.angle = degrees + (sprite === this.#node ? this.#entity.look.object.rotation : 0);
    sprite.scale.set(width / quad.crop.width, height / quad.crop.height);
    if (width * height !== 0) sprite.anchor.set(-x / width, -y / height);
  }
}

function spritesFor({ quads }: ZoneObject): Sprite[] {
  return quads && quads.length > 1 ? quads.map(() => new Sprite()) : [new Sprite()];
}

/** Not `{ children: true }`: a Graphics that is given any option keeps its geometry on the GPU. */
function destroyTree(node: Container): void {
  if (node.destroyed) return;
  const children = [...node.children];
  node.destroy();
  for (const child of children) destroyTree(child);
}
