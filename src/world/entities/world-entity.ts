import type { Json } from '../../base/json.ts';
import type { Scope } from '../../base/scope.ts';
import type { Entity, Look } from '../../entities/entity.ts';
import type { EntityGroup } from '../../entities/entity-group.ts';
import { type EntityHost, LiveEntity, type Original } from '../../entities/live-entity.ts';
import type { ComponentRecords } from '../../saves/entity-delta.ts';
import type { Birth } from '../../saves/snapshot.ts';
import type { WorldZone } from '../world-zone.ts';

export type Group = EntityGroup<WorldEntity>;

/** Where an entity came from: drawn in a zone, spawned by the game, or a zone's own components. */
export type Provenance =
  | { readonly kind: 'drawn'; readonly home: WorldZone }
  | { readonly kind: 'spawned'; readonly birth: Birth }
  | { readonly kind: 'zone' };

/** An entity with its place in the world. */
export class WorldEntity extends LiveEntity {
  readonly provenance: Provenance;
  zone: WorldZone;
  outlivesZones = false;
  group: Group | undefined;
  /** Its group's revision when it joined. */
  joinedAt = 0;
  fate: 'unloaded' | 'destroyed' | undefined;
  /** The population's era when it left memory. */
  unloadedInEra: number | undefined;
  /** Whether saved changes have been laid on it. */
  isRevived = false;
  /** Whether plugins and listeners have been told of it. */
  isAnnounced = false;
  /** Whether its first hooks may have moved it on, so that it has yet to stay anywhere. */
  isPassingThrough = false;
  /** Whether what follows its destruction has been done. */
  isBuried = false;
  /** Whether a save has brought it back, destroyed, only for the hooks that had yet to run. */
  isBackToDie = false;
  /** Whether the file that it was drawn in has changed since it was made. */
  isStale = false;
  /** A zone that left out its own entity of this id. The author may be moving it there. */
  alsoDrawnIn: WorldZone | undefined;
  /** Saved components that it does not have, kept to be saved again. */
  unmatched: ComponentRecords | undefined;
  /** For each plugin that has taken it in, the state that is not worth saving: what it began with. */
  pluginDefaults: Map<string, Json | undefined> | undefined;
  /** The look whose images it holds itself, where no zone does. */
  heldLook: { readonly look: Look; readonly scope: Scope } | undefined;
  protected readonly host: EntityHost<WorldEntity>;

  constructor(
    original: Original,
    provenance: Provenance,
    zone: WorldZone,
    host: EntityHost<WorldEntity>,
  ) {
    super(original);
    this.provenance = provenance;
    this.zone = zone;
    this.host = host;
    for (const [component, initial] of original.blueprint) this.give(component, initial);
  }

  get state(): Entity['state'] {
    return this.fate ?? (this.group?.isAttached ? 'attached' : 'loaded');
  }

  /** Whether it is elsewhere than it was drawn or spawned. */
  get hasMoved(): boolean {
    const { x, y, z } = this.original;
    return this.x !== x || this.y !== y || this.z !== z;
  }

  /**
   * Whether it stands as drawn in the `home` of a saved visit, and so is still due at that visit's place.
   * One that the author has since drawn in another zone starts there.
   */
  waitsAt(home: string | undefined): boolean {
    return this.zone.key === home && !this.hasMoved && !this.outlivesZones;
  }

  /** Whether it goes with its zone's other entities, and is not the world's or between zones. */
  get isResident(): boolean {
    return this.group !== undefined && this.group === this.zone.resident?.group;
  }

  /** Loading and unloading take frames, in which the game must not see half a zone. */
  get isVisible(): boolean {
    return !this.isResident || this.zone.isOpen;
  }
}
