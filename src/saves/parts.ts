import type { Json } from '../base/json.ts';
import { SNAPSHOT_FORMAT, type Snapshot } from './snapshot.ts';

// A snapshot in pieces that change apart, so that a save can write only those that did.
export const VERSION_PART = 'version';
export const WORLD_PART = 'world';
export const CHECKPOINT_PART = 'checkpoint';
export const ZONE_PREFIX = 'zone:';
export const CHECKPOINT_PREFIX = 'checkpoint:';

/** By name. Undefined is a part that is gone. */
export type SnapshotParts = Map<string, Json | undefined>;

/** Follows a world's changes for one place that stores them. */
export interface Journal {
  /** The parts that may have changed since the last call, at first all. */
  take(): SnapshotParts;
  /** Throws if the world could not restore a snapshot, which is then not this game's to write over. */
  verify(snapshot: unknown): void;
  /** Of the last snapshot with a `ticket` that the world was asked to restore. */
  ticket(): string | undefined;
}

export function splitParts({ version, world, zones, checkpoint }: Snapshot): SnapshotParts {
  const parts: SnapshotParts = new Map();
  parts.set(VERSION_PART, version).set(WORLD_PART, world).set(CHECKPOINT_PART, checkpoint?.world);
  for (const [key, zone] of Object.entries(zones)) parts.set(ZONE_PREFIX + key, zone);
  for (const [key, zone] of Object.entries(checkpoint?.zones ?? {})) {
    parts.set(CHECKPOINT_PREFIX + key, zone);
  }
  return parts;
}

export function joinParts(parts: ReadonlyMap<string, Json | undefined>): Json {
  const under = (prefix: string) =>
    Object.fromEntries(
      [...parts].flatMap(([name, part]) =>
        name.startsWith(prefix) && part !== undefined ? [[name.slice(prefix.length), part]] : [],
      ),
    );
  const checkpoint = parts.get(CHECKPOINT_PART);
  return {
    format: SNAPSHOT_FORMAT,
    version: parts.get(VERSION_PART) ?? null,
    world: parts.get(WORLD_PART) ?? null,
    zones: under(ZONE_PREFIX),
    ...(checkpoint && { checkpoint: { world: checkpoint, zones: under(CHECKPOINT_PREFIX) } }),
  };
}
