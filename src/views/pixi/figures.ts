import type { Container } from 'pixi.js';
import type { Box } from '../../base/geometry.ts';
import type { Entity } from '../../core.ts';
import { pictureReach } from '../shared/entity-picture.ts';
import { type Displacement, displacementOf, IN_PLACE, sightOfLayer } from '../shared/parallax.ts';
import { Figure } from './figure.ts';
import type { Layers } from './layers.ts';
import { textNode } from './text-node.ts';
import type { Textures } from './textures.ts';
import type { Frame } from './view-context.ts';
import type { ZoneScene } from './zone-scene.ts';

/** Keeps file order among objects at one depth, without moving any past a real difference. */
const TIE_BREAK = 1e-7;
const BEHIND_THE_GAMES_OWN = -1e9;
/** A figure is kept this far out of sight, since each that comes or goes has Pixi list the scene anew. */
const KEEP_MARGIN = 64;

/** Shows the entities that are in sight. Those out of sight have no display object at all. */
export class Figures {
  readonly #textures: Textures;
  readonly #layers: Layers;
  readonly #drawsText: boolean;
  readonly #figures = new Map<Entity, Figure>();
  #pass = 0;

  constructor(textures: Textures, layers: Layers, drawsText: boolean) {
    this.#textures = textures;
    this.#layers = layers;
    this.#drawsText = drawsText;
  }

  /** Shows the game's own display object for an entity, or with none its usual picture again. */
  assign(entity: Entity, content: Container | undefined): void {
    content?.removeFromParent();
    this.remove(entity);
    if (content) this.#figures.set(entity, new Figure(entity, content));
  }

  remove(entity: Entity): void {
    this.#figures.get(entity)?.destroy({ children: true });
    this.#figures.delete(entity);
  }

  clear(): void {
    for (const entity of this.#figures.keys()) this.remove(entity);
  }

  /** Call it, then `show` for all that may be seen, then `end`. */
  begin(): void {
    this.#pass++;
  }

  show(entities: Iterable<Entity>, scene: ZoneScene | undefined, frame: Frame): void {
    let order = 0;
    for (const entity of entities) {
      order++;
      const { object, layer } = entity.look;
      if (layer?.visible === false || !object.visible) continue;
      const moved = layer?.parallax && displacementOf(layer, entity.zone.origin, frame.camera);
      const sight = moved ? sightOfLayer(frame.sight, moved) : frame.sight;
      const known = this.#figures.get(entity);
      const reach = this.#reachOf(entity);
      const isNear = reach > 0 && isWithin(entity, known ? reach + KEEP_MARGIN : reach, sight);
      if (!isNear && !known?.isTheGames) continue;

      const figure = known ?? this.#create(entity);
      figure.lastSeen = this.#pass;
      if (moved || !figure.parent || !figure.isWhereItWas(scene, order)) {
        this.#place(figure, entity, moved ?? IN_PLACE, scene, order);
      }
      figure.strikePose(this.#textures, frame.timeMs);
    }
  }

  end(): void {
    for (const [entity, figure] of this.#figures) {
      if (figure.lastSeen === this.#pass) continue;
      const isGone = entity.state === 'unloaded' || entity.state === 'destroyed';
      if (figure.isTheGames && !isGone) figure.removeFromParent();
      else this.remove(entity);
    }
  }

  #place(
    figure: Figure,
    entity: Entity,
    moved: Displacement,
    scene: ZoneScene | undefined,
    order: number,
  ): void {
    const { x, y, scale } = moved;
    const { layer } = entity.look;
    const parent = this.#layers.containerOf(entity.look, scene);
    if (figure.parent !== parent) parent.addChild(figure);
    figure.position.set(entity.x * scale + x, entity.y * scale + y);
    figure.scale.set(scale);
    const isSorted = !layer || this.#layers.sortsByDepth(layer);
    figure.zIndex = isSorted ? entity.y + order * TIE_BREAK : BEHIND_THE_GAMES_OWN + order;
    figure.placedFor = { scene, order };
  }

  #reachOf(entity: Entity): number {
    const { text, box } = entity.look.object;
    return text && this.#drawsText ? box.width + box.height : pictureReach(entity);
  }

  #create(entity: Entity): Figure {
    const { text, box } = entity.look.object;
    const figure = new Figure(entity);
    if (text && this.#drawsText) figure.addChild(textNode(text, box));
    this.#figures.set(entity, figure);
    return figure;
  }
}

function isWithin({ x, y }: Entity, reach: number, sight: Box): boolean {
  if (x + reach < sight.x || y + reach < sight.y) return false;
  return x - reach <= sight.x + sight.width && y - reach <= sight.y + sight.height;
}
