import { mkdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { hasCode, usageError } from '../base/errors.ts';
import { decodeText, relativePath, resolvePath } from '../base/files.ts';
import type { Box } from '../base/geometry.ts';
import { tidy } from '../base/matrix4.ts';
import { duplicateZone } from '../content/zone-entry.ts';
import { idOfModel, type ListedZone, readWorldFile } from '../sources/gltf/world-file.ts';
import { diskSpeller } from './disk-speller.ts';
import { isFolder } from './formats.ts';
import { modelsIn } from './models-in.ts';
import { fromSystemError } from './system-error.ts';
import { type OnProgress, WorldFiles } from './world-files.ts';

const STAND_IN = /\.stand-?in(?=\.\w+$)/i;

interface Indexed {
  readonly zones: number;
  /** The zones that were in an earlier world file, and whose model is gone. */
  readonly removed: readonly string[];
}

/** Writes the world file for a folder of models. Of an earlier one it keeps all but the triggers. */
export async function indexModels(
  folder: string,
  output: string,
  onProgress?: OnProgress,
): Promise<Indexed> {
  if (!isFolder(pathToFileURL(folder).href)) {
    throw usageError(`${folder} is not a folder; give the folder that holds the models`);
  }
  try {
    const url = pathToFileURL(output).href;
    const { $schema, zones: earlier } = await readEarlier(output, url);
    const { listed, standInOf } = await survey(folder, earlier, url);
    const zones = new Map<string, ListedZone>();
    const removed: string[] = [];
    for (const [done, zone] of listed.entries()) {
      onProgress?.(done, listed.length);
      const file = resolvePath(url, zone.file);
      const triggers = await triggersOf(file);
      if (!triggers) removed.push(zone.id);
      else if (zones.has(zone.id)) throw duplicateZone(zone.id, file);
      else zones.set(zone.id, { ...zone, triggers, standIn: await standInOf(zone) });
    }
    if (zones.size === 0) throw usageError(`${folder} holds no .glb or .gltf file`);
    await writeWhole(output, textOf({ $schema, zones: [...zones.values()] }));
    return { zones: zones.size, removed };
  } catch (error) {
    throw fromSystemError(error, `cannot index ${folder}`);
  }
}

/** Lists the earlier zones, and a new one for each model of the folder that they lack. */
async function survey(folder: string, earlier: readonly ListedZone[], worldUrl: string) {
  const folderUrl = pathToFileURL(join(folder, '/')).href;
  const onDisk = diskSpeller();
  const find = (path: string) => onDisk(resolvePath(worldUrl, path));
  const paths = earlier.flatMap(({ file, standIn = file }) => [file, standIn]);
  const known = new Set(await Promise.all(paths.map(find)));
  const standIns = new Map<string, string>();
  const listed = [...earlier];
  for (const file of await modelsIn(folder)) {
    const real = (await onDisk(file)) ?? file;
    const model = idOfModel(real.replace(STAND_IN, ''));
    if (STAND_IN.test(file)) standIns.set(model, standIns.get(model) ?? file);
    else if (!known.has(real)) listed.push(newZone(file, folderUrl, worldUrl));
  }

  /** The one that the zone has, while that exists, or else the one that is named after its model. */
  async function standInOf({ file, standIn }: ListedZone) {
    if (standIn && (await find(standIn))) return standIn;
    const model = await find(file);
    const beside = model && standIns.get(idOfModel(model));
    return beside && relativePath(worldUrl, beside);
  }
  return { listed, standInOf };
}

/** A file that is there and is no world file is an error, and so is never replaced. */
async function readEarlier(
  path: string,
  url: string,
): Promise<{ $schema?: string; zones: ListedZone[] }> {
  const bytes = await readFile(path).catch((error) => {
    if (error.code !== 'ENOENT') throw error;
  });
  if (!bytes) return { zones: [] };
  const zones = readWorldFile(bytes, url);
  return { $schema: JSON.parse(decodeText(bytes)).$schema, zones };
}

/** Blender exports a scene where it stands, so a new zone is at the origin. */
function newZone(file: string, folderUrl: string, worldUrl: string): ListedZone {
  const id = idOfModel(relativePath(folderUrl, file));
  return { id, file: relativePath(worldUrl, file), position: [0, 0, 0] };
}

/** Undefined where the model itself is gone. */
async function triggersOf(file: string): Promise<ListedZone['triggers']> {
  try {
    const [entry] = await new WorldFiles(new URL(file)).index();
    return entry && (entry.triggers?.length ? entry.triggers : [entry.bounds]).map(minAndMaxOf);
  } catch (error) {
    const isGone = hasCode(error, 'missing-file') && error.file === file;
    if (!isGone) throw error;
    return undefined;
  }
}

function minAndMaxOf({ x, y, z = 0, width, height, depth = 0 }: Box) {
  const min: ListedZone['position'] = [x, y, z];
  const max: ListedZone['position'] = [tidy(x + width), tidy(y + height), tidy(z + depth)];
  return { min, max };
}

/** With each list of numbers on one line. */
function textOf(world: object): string {
  const text = JSON.stringify(world, null, 2);
  return `${text.replace(/\[\n[-\d\s.,e+]*\]/g, (list) => `[${JSON.parse(list).join(', ')}]`)}\n`;
}

async function writeWhole(path: string, text: string): Promise<void> {
  const draft = `${resolve(path)}.${process.pid}.tmp`;
  await mkdir(dirname(draft), { recursive: true });
  try {
    await writeFile(draft, text);
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
