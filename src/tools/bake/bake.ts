import { resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { translateArea } from '../../base/area.ts';
import { ZonekitError } from '../../base/errors.ts';
import { translate } from '../../base/geometry.ts';
import { linksOf } from '../../content/exits.ts';
import { packZone } from '../../content/packed-zone.ts';
import type { Page, ZoneContent } from '../../content/zone-content.ts';
import { duplicateZone, type ZoneEntry } from '../../content/zone-entry.ts';
import { forZone } from '../for-zone.ts';
import { fromSystemError } from '../system-error.ts';
import { type OnProgress, WorldFiles } from '../world-files.ts';
import { bakePlans } from './bake-plans.ts';
import { BakedImages } from './baked-images.ts';
import { BakedModels } from './baked-models.ts';
import { Output } from './output.ts';
import { paginate } from './paginate.ts';
import { writeIndex } from './write-index.ts';

export interface Baked {
  readonly zones: number;
  readonly files: number;
  readonly bytes: number;
  /** Why floor plans were passed over. */
  readonly warnings?: readonly string[];
}

/** A bake that is about to write. */
export interface Baking {
  readonly world: WorldFiles;
  readonly entries: readonly ZoneEntry[];
  readonly folder: string;
  readonly onProgress: OnProgress | undefined;
  readonly signal: AbortSignal | undefined;
}

/** Writes a world ready for any static host. If it fails or is stopped, the folder is as it was. */
export async function bake(
  location: string,
  folder: string,
  onProgress?: OnProgress,
  signal?: AbortSignal,
): Promise<Baked> {
  const world = new WorldFiles(location);
  const entries = await world.index();
  if (entries.length === 0) {
    const reason = 'the world has no zones to bake; add a map to it';
    throw new ZonekitError({ code: 'usage', file: world.url, reason });
  }
  checkIds(entries);
  const format = await world.format();
  const write = format.name === 'plans' ? bakePlans : bakeZones;
  return write({ world, entries, folder: resolve(folder), onProgress, signal }).catch((error) => {
    throw fromSystemError(error, `${folder} cannot be written`);
  });
}

async function bakeZones({ world, entries, folder, onProgress, signal }: Baking): Promise<Baked> {
  const output = await Output.open(folder);
  const images = new BakedImages(world, output);
  const models = new BakedModels(world, output);
  const convert = async (entry: ZoneEntry) => {
    const { content } = await world.zone(entry);
    const model = content.model && (await models.of(content.model, entry.file));
    return { ...(await images.of(content)), model };
  };
  const read = (entry: ZoneEntry) => forZone(entry, convert(entry));
  try {
    const index: ZoneEntry[] = [];
    for (const entry of entries) {
      const lowDetail = entry.standIn && (await read({ ...entry, file: entry.standIn }));
      const standIn = lowDetail && (await store(lowDetail, output)).file;
      index.push(await bakeZone({ ...entry, standIn }, await read(entry), output));
      onProgress?.(index.length, entries.length);
      signal?.throwIfAborted();
    }
    await output.commit(writeIndex(index));
    return { zones: index.length, files: output.names.size, bytes: output.bytes };
  } catch (error) {
    await output.abandon();
    throw error;
  }
}

function checkIds(entries: readonly ZoneEntry[]): void {
  const seen = new Set<string>();
  for (const { id, file } of entries) {
    if (seen.has(id)) throw duplicateZone(id, file);
    seen.add(id);
  }
}

/** Returns the zone's entry with what only its content could tell: the baked index is exact. */
async function bakeZone(
  entry: ZoneEntry,
  content: ZoneContent,
  output: Output,
): Promise<ZoneEntry> {
  const { zone, pages: parts } = paginate(content);
  const pages: Page[] = [];
  for (const part of parts) pages.push({ bounds: part.bounds, ...(await store(part, output)) });
  return {
    ...entry,
    ...(await store({ ...zone, pages: pages.length > 0 ? pages : undefined }, output)),
    bounds: translate(content.bounds, entry.origin),
    triggers: content.triggers.map((trigger) => translateArea(trigger, entry.origin)),
    links: linksOf(content, entry),
  };
}

/** Gzipped here, because static hosts do not compress binary files. */
async function store(content: ZoneContent, output: Output) {
  const stored = gzipSync(packZone(content, { isStored: true }));
  return { file: await output.add(stored, 'bin'), bytes: stored.length };
}
