import { realpath } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { fileNameOf, resolvePath } from '../../base/files.ts';
import { nodeFiles } from '../../platform/node/node-files.ts';
import { listFolder, TEMPLATES } from '../../sources/plans/listing.ts';
import { faultsAmong, type PlanEntry } from '../../sources/plans/plan-entry.ts';
import { parseCommentedJson } from '../../sources/text-grid/commented-json.ts';
import type { WorldFiles } from '../world-files.ts';
import type { Baked, Baking } from './bake.ts';
import { BakedImages } from './baked-images.ts';
import { hashedName } from './output.ts';
import { type Contents, writeCopies, writeList } from './plans-output.ts';

/**
 * Homes choose their templates while playing, so plans ship as they are, with the list that stands
 * in for their folder. Into their own folder, only that list is written.
 */
export async function bakePlans({
  world,
  entries,
  folder: output,
  signal,
}: Baking): Promise<Baked> {
  const valid = entries.filter(({ fault }: PlanEntry) => !fault);
  const folder = new URL('.', entries[0]?.file).href;
  const listing = await listFolder(folder, nodeFiles, new AbortController().signal);
  const isInPlace = await isSameFolder(fileURLToPath(folder), output);
  const contents: Contents = isInPlace ? new Map() : await copyPlans(world, valid);
  for (const name of isInPlace ? [] : listing.templates) {
    contents.set(TEMPLATES + name, await world.read(resolvePath(folder + TEMPLATES, name)));
  }
  signal?.throwIfAborted();
  const list = isInPlace ? await writeList(output, listing) : await writeCopies(output, contents);
  const bytes = [...contents.values(), list].reduce((sum, { length }) => sum + length, 0);
  return { zones: valid.length, files: contents.size + 1, bytes, warnings: faultsAmong(entries) };
}

/** With their tilesets, which may lie outside the folder. */
async function copyPlans(world: WorldFiles, entries: readonly PlanEntry[]): Promise<Contents> {
  const contents: Contents = new Map();
  const images = new BakedImages(world, {
    async add(image, extension) {
      const name = hashedName(image, extension);
      contents.set(name, image);
      return name;
    },
  });
  for (const entry of entries) {
    const { content } = await world.zone(entry);
    const sheets = content.tilesets.filter(({ sheet }) => sheet);
    const { tilesets } = await images.of({
      ...content,
      tilesets: sheets,
      images: sheets.flatMap(({ sheet }) => sheet?.image ?? []),
    });
    const plan = parseCommentedJson(await world.read(entry.file), entry.file);
    const copy = Object.assign({}, plan, { tileset: tilesets[0]?.sheet?.image });
    contents.set(fileNameOf(entry.file), Buffer.from(JSON.stringify(copy)));
  }
  return contents;
}

async function isSameFolder(source: string, output: string): Promise<boolean> {
  return (await realpath(source)) === (await realpath(output).catch(() => undefined));
}
