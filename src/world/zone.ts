import type { ZonekitError } from '../base/errors.ts';
import type { Point } from '../base/geometry.ts';
import type { JsonObject } from '../base/json.ts';
import type { Loader } from '../base/loader.ts';
import type { Scope } from '../base/scope.ts';
import type { Props } from '../content/props.ts';
import type { SourceReader } from '../content/source.ts';
import type { Tile } from '../content/tile-lookup.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import type { ZoneEntry } from '../content/zone-entry.ts';
import type { ComponentHolder, Entity, EventSource } from '../entities/entity.ts';
import type { ZoneStatus } from '../streaming/reconciler.ts';
import type { ZoneNode } from '../streaming/zone-node.ts';

/** A tile to place. What `tileAt` gives will do. The tileset may be left out where the zone has one. */
export interface TileChoice {
  readonly id: number;
  readonly tileset?: string;
  readonly flips?: number;
}

/** A cell that `setTile` or `setValue` changes. */
export interface EditedCell {
  readonly layer: string;
  readonly column: number;
  readonly row: number;
}

/**
 * The unit of loading. Positions are in world coordinates, except inside `content`. Its components,
 * events, `data` and `scope` exist while it is loaded, and throw while it is not.
 */
export interface Zone extends ZoneNode, ComponentHolder, EventSource {
  readonly status: ZoneStatus;
  /** Why the last load failed, until one succeeds. */
  readonly error: ZonekitError | undefined;
  /** The URL of the file that holds the zone. */
  readonly file: string;
  /** Where the content's (0, 0) lies. */
  readonly origin: Point;
  /** What its source's index says of it. */
  readonly entry: ZoneEntry;
  /** For a view that reads more of a zone's files than its content, in the source's worker. */
  readonly source: { readonly reader: SourceReader; readonly imageLoader: Loader | undefined };
  /** What the author drew, in the zone's own coordinates. Undefined while unloaded. */
  readonly content: ZoneContent | undefined;
  /** The zone's custom properties. Empty while unloaded. */
  readonly props: Props;
  /** Empty while unloaded. */
  readonly entities: Iterable<Entity>;
  /** For views: while it is loaded, this grows when an entity comes, goes, moves or gets another look. */
  readonly entitiesRevision: number;
  /** The game's own, for this zone. It is remembered. */
  readonly data: JsonObject;
  /** The game time that the zone was not attached for, before it last attached. */
  readonly awayMs: number;
  /** Whether it has no `Enemy`, nor a destroyed one whose last hooks are to come. Undefined while unloaded. */
  readonly isCleared: boolean | undefined;
  /** Ends when the zone unloads. */
  readonly scope: Scope;

  /** The tile at a point in the named layer, or the frontmost of any layer. */
  tileAt(x: number, y: number, layer?: string): Tile | undefined;
  /** The IntGrid value at a point in the named layer, or the frontmost of any layer; else 0. */
  valueAt(x: number, y: number, layer?: string): number;
  /** Whether the cell at a point blocks walking, wholly or in part. Objects are not looked at. */
  isSolidAt(x: number, y: number): boolean;
  /** Changes the tile at a point, or with null clears it. It is redrawn, and remembered. */
  setTile(x: number, y: number, layer: string, tile: TileChoice | null | undefined): void;
  setValue(x: number, y: number, layer: string, value: number): void;
  /** Loads an asset, and holds it until the zone unloads. */
  load<Value>(url: string | URL, loader?: Loader<Value> | string): Promise<Value>;
  /** Keeps the zone in at least this state, wherever observers are. Returns what unpins it. */
  pin(state?: 'loaded' | 'attached'): () => void;
  /** Loads the zone anew, if it is wanted. This is how a game retries one that failed. */
  reload(): void;
}
