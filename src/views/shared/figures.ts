import { type Box, contains, inflate, type Point } from '../../base/geometry.ts';
import type { Entity } from '../../core.ts';
import { isAnimated, pictureReach } from './entity-picture.ts';
import type { Frame } from './frame.ts';
import { nudgeOf } from './half-pixel.ts';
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
  /** Made for an entity that had gone, so no `remove` may follow. */
  readonly isLate: boolean;
  lastSeen: number;
  /** All that chose the figure's place, while it has one. */
  placedFor: (Point & { readonly claim: unknown; readonly order: number }) | undefined;
}

/** What one look at a zone's entities found. It holds until they change or the camera leaves `box`. */
interface Survey<Made> {
  readonly box: Box;
  readonly revision: number;
  readonly slots: readonly Slot<Made>[];
  readonly animated: readonly Made[];
  lastSeen: number;
  /** The last pass whose sight was about as wide as `box`. */
  lastFilled: number;
}

/** Keeps file order among objects at one depth, without moving any past a real difference. */
const TIE_BREAK = 1e-7;
/** What outlives zones comes after a zone's own entities, as one that walks in does. */
const LAST_IN_ORDER = 1e5;
const BEHIND_THE_GAMES_OWN = -1e9;
/** Figures are made this far out of sight, so that one survey serves many frames. */
const MAKE_MARGIN = 32;
/** And kept this much further, since each that comes or goes has an engine list its layer anew. */
const KEEP_MARGIN = 64;
/** And for this many passes off stage, since each part of a split screen may be a pass. */
const KEEP_PASSES = 3;
/** What a far wider sight found is kept for this many, since a minimap may be drawn seldom. */
const KEEP_WIDE_PASSES = 300;

/** Shows the entities that are in sight. Those far out of sight have no display object at all. */
export class Figures<Container extends object, Made extends Figure<Container>> {
  readonly #layers: Layers<Container>;
  readonly #create: (entity: Entity) => Made;
  readonly #drawsText: boolean;
  readonly #slots = new Map<Entity, Slot<Made>>();
  #surveys = new WeakMap<Claim<Container>, Survey<Made>>();
  #pass = 0;

  constructor(layers: Layers<Container>, create: (entity: Entity) => Made, drawsText = false) {
    this.#layers = layers;
    this.#create = create;
    this.#drawsText = drawsText;
  }

  /** The entity's figure, which is made if it has none. */
  of(entity: Entity): Made {
    return this.#slots.get(entity)?.figure ?? this.assign(entity, this.#create(entity));
  }

  /** For an entity that has no figure. */
  assign(entity: Entity, figure: Made): Made {
    this.forgetSurveys();
    return this.#add(entity, figure).figure;
  }

  remove(entity: Entity): void {
    if (this.#drop(entity)) this.forgetSurveys();
  }

  /** For when pictures may have changed with no change in their entities. */
  forgetSurveys(): void {
    this.#surveys = new WeakMap();
  }

  clear(): void {
    for (const entity of this.#slots.keys()) this.remove(entity);
  }

  /** Call it, then `showZone` or `show` for all that may be seen, then `end`. */
  begin(): void {
    this.#pass++;
  }

  showZone(claim: Claim<Container>, frame: Frame): void {
    const survey = this.#surveys.get(claim);
    const isCurrent =
      survey?.revision === claim.zone.entitiesRevision &&
      this.#pass - survey.lastFilled < KEEP_WIDE_PASSES;
    if (!isCurrent || survey.lastSeen < this.#pass - 1 || !contains(survey.box, frame.sight)) {
      this.#survey(claim, frame);
      return;
    }
    survey.lastSeen = this.#pass;
    const fillsBox = 2 * (frame.sight.width + MAKE_MARGIN) > survey.box.width;
    if (fillsBox) survey.lastFilled = this.#pass;
    for (const slot of survey.slots) slot.lastSeen = this.#pass;
    for (const figure of survey.animated) figure.strikePose(frame.timeMs);
  }

  /** `order` is the entity's place in its zone. Returns its slot, if it is shown. */
  show(entity: Entity, claim: Claim<Container> | undefined, frame: Frame, order = LAST_IN_ORDER) {
    const { object, layer } = entity.look;
    if (layer?.visible === false || !object.visible) return undefined;
    const moved = layer?.parallax && displacementOf(layer, entity.zone.origin, frame.camera);
    const sight = moved ? sightOfLayer(frame.sight, moved) : frame.sight;
    const known = this.#slots.get(entity);
    const reach = pictureReach(entity, this.#drawsText);
    const margin = known ? MAKE_MARGIN + KEEP_MARGIN : MAKE_MARGIN;
    const isNear = reach > 0 && isWithin(entity, reach + margin, sight);
    if (!isNear && !known?.figure.isTheGames) return undefined;

    const slot = known ?? this.#add(entity, this.#create(entity));
    const was = slot.placedFor;
    const isStill = was?.x === entity.x && was.y === entity.y && was.order === order;
    if (moved || !isStill || was.claim !== claim) {
      const parent = this.#layers.containerOf(entity.look, claim);
      const shift = moved ?? (slot.figure.isTheGames ? IN_PLACE : nudgeOf(entity));
      slot.figure.place(parent, this.#depthOf(entity, order), shift);
      slot.placedFor = { x: entity.x, y: entity.y, claim, order };
    }
    slot.lastSeen = this.#pass;
    slot.figure.strikePose(frame.timeMs);
    return slot;
  }

  end(): void {
    for (const [entity, slot] of this.#slots) {
      if (slot.lastSeen === this.#pass) continue;
      const isKept = slot.figure.isTheGames || this.#pass - slot.lastSeen <= KEEP_PASSES;
      if (isKept && !slot.isLate) slot.figure.hide();
      else this.#drop(entity);
      slot.placedFor = undefined;
    }
  }

  #survey(claim: Claim<Container>, frame: Frame): void {
    const { entities, entitiesRevision: revision } = claim.zone;
    const slots: Slot<Made>[] = [];
    const animated: Made[] = [];
    let order = 0;
    let movesWithCamera = false;
    for (const entity of entities) {
      const slot = this.show(entity, claim, frame, ++order);
      if (entity.look.layer?.parallax) movesWithCamera = true;
      if (slot) slots.push(slot);
      if (slot && isAnimated(entity)) animated.push(slot.figure);
    }
    const box = inflate(frame.sight, MAKE_MARGIN);
    const lastSeen = this.#pass;
    if (movesWithCamera) this.#surveys.delete(claim);
    else
      this.#surveys.set(claim, { box, revision, slots, animated, lastSeen, lastFilled: lastSeen });
  }

  #drop(entity: Entity): boolean {
    this.#slots.get(entity)?.figure.destroy();
    return this.#slots.delete(entity);
  }

  #add(entity: Entity, figure: Made): Slot<Made> {
    const isLate = entity.state === 'unloaded' || entity.state === 'destroyed';
    const slot = { figure, isLate, lastSeen: -1, placedFor: undefined };
    this.#slots.set(entity, slot);
    return slot;
  }

  #depthOf({ look: { layer }, y }: Entity, order: number): number {
    const isSorted = !layer || this.#layers.sortsByDepth(layer);
    return isSorted ? y + order * TIE_BREAK : BEHIND_THE_GAMES_OWN + order;
  }
}

function isWithin({ x, y }: Entity, reach: number, sight: Box): boolean {
  if (x + reach < sight.x || y + reach < sight.y) return false;
  return x - reach <= sight.x + sight.width && y - reach <= sight.y + sight.height;
}
