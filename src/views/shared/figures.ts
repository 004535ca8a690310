import type { Box, Point } from '../../base/geometry.ts';
import type { Entity } from '../../core.ts';
import { pictureReach } from './entity-picture.ts';
import type { Frame } from './frame.ts';
import type { Claim, Layers } from './layers.ts';
import { type Displacement, displacementOf, IN_PLACE, sightOfLayer } from './parallax.ts';

/** What stands for an entity in an engine. */
export interface Figure<Container> {
  /** Whether the game has a hold of it. Such a figure lives as long as the entity. */
  readonly isTheGames: boolean;
  place(parent: Container, depth: number, moved: Displacement): void;
  strikePose(timeMs: number): void;
  hide(): void;
  destroy(): void;
}

interface Slot<Made> {
  readonly figure: Made;
  lastSeen: number;
  /** All that chose the figure's place, while it has one. */
  placedFor: (Point & { readonly claim: unknown; readonly order: number }) | undefined;
}

/** Keeps file order among objects at one depth, without moving any past a real difference. */
const TIE_BREAK = 1e-7;
const BEHIND_THE_GAMES_OWN = -1e9;
/** A figure is kept this far out of sight, since each that comes or goes has an engine list its layer anew. */
const KEEP_MARGIN = 64;

/** Shows the entities that are in sight. Those out of sight have no display object at all. */
export class Figures<Container extends object, Made extends Figure<Container>> {
  readonly #layers: Layers<Container>;
  readonly #create: (entity: Entity) => Made;
  readonly #drawsText: boolean;
  readonly #slots = new Map<Entity, Slot<Made>>();
  #pass = 0;

  constructor(layers: Layers<Container>, create: (entity: Entity) => Made, drawsText = false) {
    this.#layers = layers;
    this.#create = create;
    this.#drawsText = drawsText;
  }

  /** The entity's figure, which is made if it has none. */
  of(entity: Entity): Made {
    return (this.#slots.get(entity) ?? this.#add(entity, this.#create(entity))).figure;
  }

  /** For an entity that has no figure. */
  assign(entity: Entity, figure: Made): void {
    this.#add(entity, figure);
  }

  remove(entity: Entity): void {
    this.#slots.get(entity)?.figure.destroy();
    this.#slots.delete(entity);
  }

  clear(): void {
    for (const entity of this.#slots.keys()) this.remove(entity);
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
      const known = this.#slots.get(entity);
      const reach = this.#reachOf(entity);
      const isNear = reach > 0 && isWithin(entity, known ? reach + KEEP_MARGIN : reach, sight);
      if (!isNear && !known?.figure.isTheGames) continue;

      const slot = known ?? this.#add(entity, this.#create(entity));
      const was = slot.placedFor;
      const isStill = was?.x === entity.x && was.y === entity.y && was.order === order;
      if (moved || !isStill || was.claim !== claim) {
        const parent = this.#layers.containerOf(entity.look, claim);
        slot.figure.place(parent, this.#depthOf(entity, order), moved ?? IN_PLACE);
        slot.placedFor = { x: entity.x, y: entity.y, claim, order };
      }
      slot.lastSeen = this.#pass;
      slot.figure.strikePose(frame.timeMs);
    }
  }

  end(): void {
    for (const [entity, slot] of this.#slots) {
      if (slot.lastSeen === this.#pass) continue;
      const isGone = entity.state === 'unloaded' || entity.state === 'destroyed';
      if (slot.figure.isTheGames && !isGone) slot.figure.hide();
      else this.remove(entity);
      slot.placedFor = undefined;
    }
  }

  #add(entity: Entity, figure: Made): Slot<Made> {
    const slot = { figure, lastSeen: -1, placedFor: undefined };
    this.#slots.set(entity, slot);
    return slot;
  }

  #depthOf({ look: { layer }, y }: Entity, order: number): number {
    const isSorted = !layer || this.#layers.sortsByDepth(layer);
    return isSorted ? y + order * TIE_BREAK : BEHIND_THE_GAMES_OWN + order;
  }

  #reachOf(entity: Entity): number {
    const { text, box } = entity.look.object;
    return text && this.#drawsText ? box.width + box.height : pictureReach(entity);
  }
}

function isWithin({ x, y }: Entity, reach: number, sight: Box): boolean {
  if (x + reach < sight.x || y + reach < sight.y) return false;
  return x - reach <= sight.x + sight.width && y - reach <= sight.y + sight.height;
}
