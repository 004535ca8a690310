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

/** Tiled's files may have any ending, so whatever no other format claims is taken to be one. */
export function formatOf(url: string, text = jsonOnDisk(url)): Format {
  if (fileNameOf(url) === INDEX_NAME) return { name: 'baked', createDecoder: bakedDecoder };
  if (isFolder(url)) refuseFolderOfAWorld(url, (file) => jsonOnDisk(file).includes('"grid"'));
  if (isLdtk(url, text)) return { name: 'ldtk', createDecoder: ldtkDecoder };
  if (isPlans(url, text)) return PLANS;
  if (isRooms(url, text)) return { name: 'roomsFile', createDecoder: roomsDecoder };
  if (isGltf(url, text)) return { name: 'gltf', createDecoder: gltfDecoder };
  return TILED;
}

/** As `formatOf`, and also for JSON on a server, which has to be fetched to be told apart. */
export async function fetchFormatOf(url: string, signal: AbortSignal): Promise<Format> {
  if (url.startsWith('file:') || !mayBeJson(url)) return formatOf(url);
  return formatOf(url, decodeText(await nodeFiles.read(url, signal)));
}

/** A model, or JSON with a list of zones and no field of Tiled's. */
function isGltf(url: string, text: string): boolean {
  return isModel(url) || (/"zones"\s*:/.test(text) && !/"(tilewidth|maps)"\s*:/.test(text));
}

/** LDtk can also save a project as `.json`, which is Tiled's ending too. Its decoder refuses a lone level. */
function isLdtk(url: string, text: string): boolean {
  return ['ldtk', 'ldtkl'].includes(extensionOf(url)) || text.includes('"jsonVersion":');
}

/** By its fields, or by its name where it is too broken to have any. */
function isRooms(url: string, text: string): boolean {
  if (text.includes('"tilewidth"')) return false;
  if (/"(terrain|legend)"\s*:/.test(text)) return true;
  return /rooms\.jsonc?$/i.test(fileNameOf(url)) && !/"(zones|maps|patterns)"\s*:/.test(text);
}

function mayBeJson(url: string): boolean {
  return /^(jsonc?|world)$/.test(extensionOf(url));
}

/** Empty for anything but a JSON file on disk. */
function jsonOnDisk(url: string): string {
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

/** A folder that is no baked world, or a file with a grid of rows that is not merely a property. */
function isPlans(url: string, text: string): boolean {
  if (!url.startsWith('file:')) return false;
  return isFolder(url) || (/"grid"\s*:\s*\[/.test(text) && !/"(tilewidth|legend)"\s*:/.test(text));
}

/** The URL of a world's first file. A folder stands for the baked world in it. */
export function locateWorld(location: string | URL): string {
  const url = resolveInNode(location);
  const isBaked = url.startsWith('file:')
    ? existsSync(new URL(indexIn(url)))
    : new URL(url).pathname.endsWith('/');
  return isBaked ? indexIn(url) : url;
}
