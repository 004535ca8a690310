import * as v from 'valibot';
import { hasCode, ZonekitError } from '../../base/errors.ts';
import { type Files, jsonOfFile, resolvePath } from '../../base/files.ts';
import type { DecoderContext } from '../../content/decoder.ts';
import { validate } from '../../platform/validate.ts';

/** Stands in for a folder's listing over HTTP. */
export const LIST_NAME = '_list.json';
export const TEMPLATES = 'templates/';
export const PLAN_EXTENSION = /\.jsonc?$/i;

const names = v.array(
  v.pipe(v.string(), v.regex(/^[^\\/]+$/, 'must be a file name, with no folder')),
);
const ListingSchema = v.object({ plans: names, templates: names });

/** The file names in a folder of plans, and in its folder of templates. */
export type Listing = v.InferOutput<typeof ListingSchema>;

export async function listFolder(
  folder: string,
  files: Files,
  signal: AbortSignal,
): Promise<Listing> {
  const plans = await files.list(folder);
  if (!plans) return readList(folder, files, signal);
  const templates = await files.list(folder + TEMPLATES).catch((error) => {
    if (!hasCode(error, 'missing-file')) throw error;
  });
  return { plans: plansAmong(plans), templates: plansAmong(templates ?? []) };
}

/** The list of the folder of the plan or plans in `context`, if `url` is where that belongs. */
export async function listForBrowser(
  url: string,
  context: DecoderContext,
): Promise<string | undefined> {
  const folder = new URL('.', withFolderSlash(context.url)).href;
  if (url !== folder + LIST_NAME) return undefined;
  return JSON.stringify(await listFolder(folder, context.files, context.signal));
}

/** Editors and operating systems leave files of their own, whose names begin with a dot. */
function plansAmong(all: readonly string[]): string[] {
  const isPlan = (name: string) => PLAN_EXTENSION.test(name) && !name.startsWith('.');
  return all.filter((name) => isPlan(name) && name !== LIST_NAME).sort();
}

async function readList(folder: string, files: Files, signal: AbortSignal): Promise<Listing> {
  const url = resolvePath(folder, LIST_NAME);
  try {
    return validate(ListingSchema, jsonOfFile(await files.read(url, signal), url), url);
  } catch (error) {
    if (!hasCode(error, 'missing-file')) throw error;
    const reason =
      `${error.reason}. If the folder’s URL is right, write this list with ` +
      '`zonekit bake FOLDER -o FOLDER`, since no folder can be listed over HTTP';
    throw new ZonekitError({ code: 'needs-bake', file: url, reason }, error);
  }
}

/** A location that names no plan file is a folder. */
export function withFolderSlash(url: string): string {
  const parsed = new URL(url);
  if (!PLAN_EXTENSION.test(parsed.pathname)) parsed.pathname = parsed.pathname.replace(/\/?$/, '/');
  return parsed.href;
}
