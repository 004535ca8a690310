// What `zonekit` exports on every platform. The entries for the web and for Node add `openWorld`.
export type { AssetInfo, Lease } from './assets/asset.ts';
export type { Assets } from './assets/asset-cache.ts';
export type { Area } from './base/area.ts';
export { type ErrorCode, ZonekitError } from './base/errors.ts';
export type { Box, Point, Size } from './base/geometry.ts';
export { type Job, waitFor } from './base/job.ts';
export type { Json, JsonObject } from './base/json.ts';
export type { LoadContext, Loaded, Loader } from './base/loader.ts';
export type { Scope } from './base/scope.ts';
export { Flip } from './content/palette.ts';
export type { Props } from './content/props.ts';
export type { Source, SourceOptions } from './content/source.ts';
export type { Tile } from './content/tile-lookup.ts';
export type { ZoneContent } from './content/zone-content.ts';
export type { ZoneEntry } from './content/zone-entry.ts';
export { type Component, type ComponentOptions, component } from './entities/component.ts';
export { Enemy } from './entities/enemy.ts';
export type { Animation, Entity, PlayOptions } from './entities/entity.ts';
export { Hitbox, hitboxesTouch, hitboxOf } from './entities/hitbox.ts';
export type { Prefab, PrefabOptions, PrefabTable } from './entities/prefabs.ts';
export type { Journal } from './saves/parts.ts';
export type { Snapshot } from './saves/snapshot.ts';
export { floors } from './streaming/floors.ts';
export type { Policy, Presence } from './streaming/policy.ts';
export type { ZoneStatus } from './streaming/reconciler.ts';
export { rooms } from './streaming/rooms.ts';
export { type SeamlessOptions, seamless } from './streaming/seamless.ts';
export type { ZoneState } from './streaming/zone-node.ts';
export type { AssetList, Level, Levels, LevelsOptions } from './world/levels/level.ts';
export type { IsUndone, Plugin, View } from './world/plugin.ts';
export { followSolids, type Solids, solidShapesOf } from './world/solids.ts';
export type {
  Fade,
  Observer,
  ObserverOptions,
  Refusal,
  TravelOptions,
  Trip,
} from './world/travel/trip.ts';
export type {
  AddedZones,
  Located,
  Peek,
  Place,
  QueryOptions,
  SpawnOptions,
  World,
  WorldEvents,
  WorldOptions,
  WorldStats,
} from './world/world.ts';
export type { EditedCell, TileChoice, Zone } from './world/zone.ts';
