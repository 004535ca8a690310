import type { ZonekitError } from '../base/errors.ts';
import type { Point } from '../base/geometry.ts';
import type { Loader } from '../base/loader.ts';
import type { Scope } from '../base/scope.ts';
import type { Props } from '../content/props.ts';
import type { Tile } from '../content/tile-lookup.ts';
import type { ZoneContent } from '../content/zone-content.ts';
import type { Entity } from '../entities/entity.ts';
import type { ZoneStatus } from '../streaming/reconciler.ts';
import type { ZoneNode } from '../streaming/zone-node.ts';

/** The unit of loading. Positions are in world coordinates, except inside `content`. */
export interface Zone extends ZoneNode {
  readonly status: ZoneStatus;
  /** Why the last load failed, until one succeeds. */
  readonly error: ZonekitError | undefined;
  /** The URL of the file that holds the zone. */
  readonly file: string;
  /** Where the content's (0, 0) lies. */
  readonly origin: Point;
  /** What the author drew, in the zone's own coordinates. Undefined while unloaded. */
  readonly content: ZoneContent | undefined;
  /** The zone's custom properties. Empty while unloaded. */
  readonly props: Props;
  /** Empty while unloaded. */
  readonly entities: Iterable<Entity>;
  /** Ends when the zone unloads. Throws while the zone is unloaded. */
  readonly scope: Scope;

  /** The tile at a point in the named layer, or the frontmost of any layer. */
  tileAt(x: number, y: number, layer?: string): Tile | undefined;
  /** The IntGrid value at a point in the named layer, or the frontmost of any layer; else 0. */
  valueAt(x: number, y: number, layer?: string): number;
  /** Loads an asset, and holds it until the zone unloads. */
  load<Value>(url: string | URL, loader?: Loader<Value> | string): Promise<Value>;
  /** Keeps the zone in at least this state, wherever observers are. Returns what unpins it. */
  pin(state?: 'loaded' | 'attached'): () => void;
  /** Loads the zone anew, if it is wanted. This is how a game retries one that failed. */
  reload(): void;
}
