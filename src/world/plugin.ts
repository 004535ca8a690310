import type { Job } from '../base/job.ts';
import type { Json } from '../base/json.ts';
import type { Scope } from '../base/scope.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import type { ZoneObject } from '../content/zone-object.ts';
import type { Entity } from '../entities/entity.ts';
import type { Config, PrefabTable } from '../entities/prefabs.ts';
import type { World } from './world.ts';
import type { Zone } from './zone.ts';

/** Anything that follows zones and entities: physics, a game's own ECS, a view. */
export interface Plugin {
  /** What saves file its state under. A plugin with `capture` or `save` needs one. */
  readonly name?: string;
  /**
   * The prefabs that it brings. A game's prefab of the same name adds to one. `readJson` is for the
   * plugin's own config file, and gives its absolute URL too.
   */
  prefabs?(readJson: (file: string | URL) => Promise<Config>): PrefabTable | Promise<PrefabTable>;
  /** Called once, before any zone loads. */
  start?(world: World): void;
  /**
   * The costly part, done in slices while the zone loads. Whatever it takes it gives to
   * `zone.scope`. If it throws, the zone fails.
   */
  prepare?(zone: Zone): Job;
  /** Only switches on what `prepare` made. */
  attach?(zone: Zone): void;
  detach?(zone: Zone): void;
  update?(ms: number): void;
  dispose?(): void;

  /** An entity has come into memory. `saved` is what `capture` last gave, if that was a change. */
  spawn?(entity: Entity, saved: Json | undefined): void;
  /** The plugin's own state for an entity, as JSON. Asked before it unloads, and for each save. */
  capture?(entity: Entity): unknown;
  /** An entity is leaving memory: it is destroyed, or its zone unloads. */
  despawn?(entity: Entity): void;

  /** The plugin's state as a whole, as JSON. */
  save?(): unknown;
  /**
   * Called at each restore, with what `save` gave, or undefined if the save has nothing for it. It
   * comes before zones' state and observers are put back, so it can add zones again.
   */
  restore?(saved: Json | undefined): void;
  /** For `levels.replay()`: what `save` gave, less what is undone. `restore` is then given that, even `undefined`. */
  replay?(saved: Json, isUndone: IsUndone): unknown;
}

/** Whether a replay undoes a zone or, given its id too, an entity that was drawn in that zone or spawned. */
export type IsUndone = (zoneId: string | undefined, entityId?: string) => boolean;

/** Shows zones in one engine. A world with a view loads its zones' images; a headless one does not. */
export interface View extends Plugin {
  /** Called first in each `update()`: the last moment to move the observers that the view keeps. */
  beforeUpdate?(): void;
  /** Unlike a plugin's, it also comes for an entity that goes before its `spawn`, which a game may have shown. */
  despawn?(entity: Entity): void;
  /** An image has loaded. It stays valid until `scope` ends. */
  addImage(url: string, image: ImageBitmap, scope: Scope): void;
  /** Sends an image to the GPU ahead of its first use. Any other URL is ignored. */
  upload?(url: string): void;
  /**
   * Makes what will show some of a zone's objects, and keeps it until `scope` ends. Their entities
   * come into memory only after that. `content` is `home.content` only if it is the zone that loads.
   */
  makeLooks?(home: Zone, content: ZoneContent, objects: readonly ZoneObject[], scope: Scope): Job;
  /** An entity may outlast the scope that its look was made in, and needs it until this one ends. */
  holdLook?(entity: Entity, scope: Scope): void;
  /** Main-thread time that the view itself took in the last frame. */
  readonly drawMs: number;
}
