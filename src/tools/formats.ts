import { existsSync, readFileSync, statSync } from 'node:fs';
import { decodeText, extensionOf, fileNameOf } from '../base/files.ts';
import type { CreateDecoder, DecoderContext } from '../content/decoder.ts';
import { LIMITS } from '../content/limits.ts';
import { nodeFiles, resolveInNode } from '../platform/node/node-files.ts';
import { INDEX_NAME, indexIn } from '../sources/baked/baked-index.ts';
import { bakedDecoder } from '../sources/baked/decoder.ts';
import { gltfDecoder } from '../sources/gltf/decoder.ts';
import { isModel } from '../sources/gltf/world-file.ts';
import { ldtkDecoder } from '../sources/ldtk/decoder.ts';
import { plansDecoder } from '../sources/plans/decoder.ts';
import { listForBrowser } from '../sources/plans/listing.ts';
import { roomsDecoder } from '../sources/rooms/decoder.ts';
import { tiledDecoder } from '../sources/tiled/decoder.ts';
import { tiledForBrowser } from '../sources/tiled/for-browser.ts';
import { findProject } from '../sources/tiled/project.ts';
import { fieldsIn } from './json-fields.ts';
import { refuseFolderOfAWorld } from './mistaken-folder.ts';

export interface Format {
  /** The name of its source function, by which the viewer chooses one. */
  readonly name: string;
  readonly createDecoder: CreateDecoder;
  /** What a browser gets in place of the world file, where reading that takes a disk. */
  forBrowser?(context: DecoderContext): Promise<string | undefined>;
  /** The path from the world to a file that belongs to it, though nothing refers to that file. */
  findUnnamed?(context: DecoderContext): Promise<string | undefined>;
  /** The text at `url`, if that is a file that is made up to stand for a folder's listing. */
  listing?(url: string, context: DecoderContext): Promise<string | undefined>;
}

const TILED: Format = {
  name: 'tiled',
  createDecoder: tiledDecoder,
  forBrowser: tiledForBrowser,
  findUnnamed: findProject,
};

const PLANS: Format = { name: 'plans', createDecoder: plansDecoder, listing: listForBrowser };
const LDTK: Format = { name: 'ldtk', createDecoder: ldtkDecoder };
const ROOMS: Format = { name: 'roomsFile', createDecoder: roomsDecoder };
const GLTF: Format = { name: 'gltf', createDecoder: gltfDecoder };
const BAKED: Format = { name: 'baked', createDecoder: bakedDecoder };

/** Tiled's files may have any ending, so whatever no other format claims is taken to be one. */
export function formatOf(url: string, json = jsonTextOnDisk(url)): Format {
  if (fileNameOf(url) === INDEX_NAME) return BAKED;
  if (isFolder(url)) {
    refuseFolderOfAWorld(url, (file) =>
      fieldsIn(jsonTextOnDisk(file), 'grid').outermost.has('grid'),
    );
    return PLANS;
  }
  // Its decoder refuses a lone level.
  if (['ldtk', 'ldtkl'].includes(extensionOf(url))) return LDTK;
  if (isModel(url)) return GLTF;
  // A custom property may have any name. Inner fields only choose who says what a file lacks.
  const { outermost, inner } = fieldsIn(json, 'jsonVersion');
  const byName = /rooms\.jsonc?$/i.test(fileNameOf(url)) ? ROOMS : undefined;
  return formatWith(outermost, url) ?? byName ?? formatWith(inner, url) ?? TILED;
}

function formatWith(fields: ReadonlySet<string>, url: string): Format | undefined {
  const has = (...names: string[]) => names.some((name) => fields.has(name));
  // LDtk can also save a project as `.json`.
  if (has('jsonVersion')) return LDTK;
  if (has('tilewidth', 'maps', 'patterns')) return TILED;
  if (has('legend')) return ROOMS;
  if (has('grid') && url.startsWith('file:')) return PLANS;
  if (has('zones')) return GLTF;
  return has('start', 'terrain') ? ROOMS : undefined;
}

/** As `formatOf`, and also for JSON on a server, which has to be fetched to be told apart. */
export async function fetchFormatOf(url: string, signal: AbortSignal): Promise<Format> {
  if (url.startsWith('file:') || !mayBeJson(url)) return formatOf(url);
  return formatOf(url, decodeText(await nodeFiles.read(url, signal)));
}

function mayBeJson(url: string): boolean {
  return /^(jsonc?|world)$/.test(extensionOf(url));
}

/** Empty for anything but a JSON file on disk. */
function jsonTextOnDisk(url: string): string {
  if (!mayBeJson(url) || !url.startsWith('file:')) return '';
  try {
    const stats = statSync(new URL(url));
    if (!stats.isFile() || stats.size > LIMITS.fileBytes) return '';
    return readFileSync(new URL(url), 'utf8');
  } catch {
    // The decoder says why it cannot be read.
    return '';
  }
}

export function isFolder(url: string): boolean {
  if (!url.startsWith('file:')) return false;
  return existsSync(new URL(url)) && statSync(new URL(url)).isDirectory();
}

/** The URL of a world's first file. A folder stands for the baked world in it. */
export function locateWorld(location: string | URL): string {
  const url = resolveInNode(location);
  const isBaked = url.startsWith('file:')
    ? existsSync(new URL(indexIn(url)))
    : new URL(url).pathname.endsWith('/');
  return isBaked ? indexIn(url) : url;
}
