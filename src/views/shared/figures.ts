import type { Box } from '../../base/geometry.ts';
import type { Entity } from '../../core.ts';
import { pictureReach } from './entity-picture.ts';
import type { Frame } from './frame.ts';
import type { Claim, Layers } from './layers.ts';
import { type Displacement, displacementOf, IN_PLACE, sightOfLayer } from './parallax.ts';

/** What stands for an entity in an engine. */
export interface Figure<Container> {
  lastSeen: number;
  /** Whether the game has a hold of it. Such a figure lives as long as the entity. */
  readonly isTheGames: boolean;
  present(parent: Container, depth: number, timeMs: number, moved: Displacement): void;
  hide(): void;
  destroy(): void;
}

/** Keeps file order among objects at one depth, without moving any past a real difference. */
const TIE_BREAK = 1e-7;
const BEHIND_THE_GAMES_OWN = -1e9;

/** Shows the entities that are in sight. Those out of sight have no display object at all. */
export class Figures<Container extends object, Made extends Figure<Container>> {
  readonly #layers: Layers<Container>;
  readonly #create: (entity: Entity) => Made;
  readonly #drawsText: boolean;
  readonly #figures = new Map<Entity, Made>();
  #pass = 0;

  constructor(layers: Layers<Container>, create: (entity: Entity) => Made, drawsText = false) {
    this.#layers = layers;
    this.#create = create;
    this.#drawsText = drawsText;
  }

  /** The entity's figure, which is made if it has none. */
  of(entity: Entity): Made {
    return this.#figures.get(entity) ?? this.assign(entity, this.#create(entity));
  }

  assign(entity: Entity, figure: Made): Made {
    this.remove(entity);
    this.#figures.set(entity, figure);
    return figure;
  }

  remove(entity: Entity): void {
    this.#figures.get(entity)?.destroy();
    this.#figures.delete(entity);
  }

  clear(): void {
    for (const entity of this.#figures.keys()) this.remove(entity);
  }

  /** Call it, then `show` for all that may be seen, then `end`. */
  begin(): void {
    this.#pass++;
  }

  show(entities: Iterable<Entity>, claim: Claim<Container> | undefined, frame: Frame): void {
    let order = 0;
    for (const entity of entities) {
      order++;
      const { object, layer } = entity.look;
      if (layer?.visible === false || !object.visible) continue;
      const moved = layer?.parallax && displacementOf(layer, entity.zone.origin, frame.camera);
      const sight = moved ? sightOfLayer(frame.sight, moved) : frame.sight;
      const isInSight = isWithin(entity, this.#reachOf(entity), sight);
      if (!isInSight && !this.#figures.get(entity)?.isTheGames) continue;

      const figure = this.of(entity);
      const parent = this.#layers.containerOf(entity.look, claim);
      const isSorted = !layer || this.#layers.sortsByDepth(layer);
      const depth = isSorted ? entity.y + order * TIE_BREAK : BEHIND_THE_GAMES_OWN + order;
      figure.lastSeen = this.#pass;
      figure.present(parent, depth, frame.timeMs, moved ?? IN_PLACE);
    }
  }

  end(): void {
    for (const [entity, figure] of this.#figures) {
      if (figure.lastSeen === this.#pass) continue;
      const isGone = entity.state === 'unloaded' || entity.state === 'destroyed';
      if (figure.isTheGames && !isGone) figure.hide();
      else this.remove(entity);
    }
  }

  #reachOf(entity: Entity): number {
    const { text, box } = entity.look.object;
    return text && this.#drawsText ? box.width + box.height : pictureReach(entity);
  }
}

function isWithin({ x, y }: Entity, reach: number, sight: Box): boolean {
  if (reach === 0 || x + reach < sight.x || y + reach < sight.y) return false;
  return x - reach <= sight.x + sight.width && y - reach <= sight.y + sight.height;
}
