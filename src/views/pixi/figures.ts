import type { Box } from '../../base/geometry.ts';
import type { Layer } from '../../content/layer.ts';
import { quadsOfObject } from '../../content/quad.ts';
import { frameAt } from '../../content/tileset.ts';
import type { Entity } from '../../core.ts';
import { displacementOf, sightOfLayer } from '../shared/parallax.ts';
import { pictureReach } from '../shared/picture-reach.ts';
import { Figure } from './figure.ts';
import { applyStyle } from './layer-node.ts';
import { textNode } from './text-node.ts';
import type { Textures } from './textures.ts';
import type { Frame } from './view-context.ts';
import type { ZoneScene } from './zone-scene.ts';

/** Keeps file order among objects at one depth, without moving any past a real difference. */
const TIE_BREAK = 1e-7;
const BEHIND_THE_GAMES_OWN = -1e9;

/** Shows the entities that are in sight. Those out of sight have no display object at all. */
export class Figures {
  readonly #textures: Textures;
  readonly #drawsText: boolean;
  readonly #shown = new Map<Entity, Figure>();
  #pass = 0;

  constructor(textures: Textures, drawsText: boolean) {
    this.#textures = textures;
    this.#drawsText = drawsText;
  }

  arrange(scenes: Iterable<ZoneScene>, frame: Frame): void {
    this.#pass++;
    for (const scene of scenes) this.#arrangeZone(scene, frame);
    for (const [entity, figure] of this.#shown) {
      if (figure.lastSeen !== this.#pass) this.#remove(entity);
    }
  }

  clear(): void {
    for (const entity of this.#shown.keys()) this.#remove(entity);
  }

  #remove(entity: Entity): void {
    this.#shown.get(entity)?.destroy({ children: true });
    this.#shown.delete(entity);
  }

  #arrangeZone({ zone, containers }: ZoneScene, frame: Frame): void {
    let order = 0;
    for (const entity of zone.entities) {
      order++;
      const { object, content } = entity;
      const layer = content.layers[object.layer];
      const parent = containers[object.layer];
      if (!object.visible || !layer?.visible || !parent) continue;
      const displacement = displacementOf(layer, zone.origin, frame.camera);
      const sight = layer.parallax ? sightOfLayer(frame.sight, displacement) : frame.sight;
      if (!isWithin(entity, this.#reachOf(entity), sight)) continue;

      const figure = this.#shown.get(entity) ?? parent.addChild(this.#create(entity, layer));
      const { x, y, scale } = displacement;
      figure.lastSeen = this.#pass;
      figure.position.set(entity.x * scale + x, entity.y * scale + y);
      figure.scale.set(scale);
      figure.zIndex = sortsByDepth(layer)
        ? entity.y + order * TIE_BREAK
        : BEHIND_THE_GAMES_OWN + order;
      this.#pose(figure, entity, frame.timeMs);
    }
  }

  #reachOf({ object, content }: Entity): number {
    if (object.text) return this.#drawsText ? object.box.width + object.box.height : 0;
    return pictureReach(object, content.tilesets);
  }

  #create(entity: Entity, layer: Layer): Figure {
    const { object } = entity;
    const figure = new Figure({ label: entity.id, angle: object.rotation });
    applyStyle(figure, layer);
    figure.alpha *= object.opacity;
    if (object.text) figure.addChild(textNode(object.text, object.box));
    this.#shown.set(entity, figure);
    return figure;
  }

  #pose(figure: Figure, { object, content }: Entity, timeMs: number): void {
    const { tilesets } = content;
    const tileset = object.tile && tilesets[object.tile.tileset];
    const pose = object.tile && tileset ? frameAt(tileset, object.tile.id, timeMs) : object;
    if (pose === figure.pose) return;
    figure.pose = pose;
    const art = { tilesets, sizes: this.#textures.sizes };
    figure.setQuads(quadsOfObject(object, art, timeMs), this.#textures);
  }
}

function sortsByDepth(layer: Layer): boolean {
  return layer.kind === 'objects' && layer.order === 'depth';
}

function isWithin({ x, y }: Entity, reach: number, sight: Box): boolean {
  if (reach === 0 || x + reach < sight.x || y + reach < sight.y) return false;
  return x - reach <= sight.x + sight.width && y - reach <= sight.y + sight.height;
}
