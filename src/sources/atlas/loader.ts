import { parseJson, textOfFile } from '../../base/files.ts';
import type { LoadContext, Loaded, Loader } from '../../base/loader.ts';
import type { Atlas } from '../../content/atlas.ts';
import { tooLarge } from '../../content/limits.ts';
import { assemble } from './assemble.ts';
import { readJsonAtlas } from './json-atlas.ts';
import { readLibgdx } from './libgdx.ts';
import type { Pack } from './pack.ts';

const MOST_FILES = 1024;

/** Loads a libGDX, TexturePacker or Aseprite atlas, and holds its images for as long as it lives. */
export const atlasLoader: Loader<Atlas> = {
  name: 'atlas',
  extensions: ['atlas'],
  async load(context) {
    const { value: pack, bytes } = await readPack(context);
    const packs = await withRelated(pack, context);
    const sprites = assemble(packs, context.url);
    const pages = new Set(packs.flatMap(({ frames }) => frames.map(({ frame }) => frame.image)));
    if (pages.size > MOST_FILES)
      throw tooLarge(context.url, 'the number of pages', `${MOST_FILES}`);
    const loading = [...pages].map(
      async (url) => [url, await context.load<ImageBitmap | undefined>(url, 'image')] as const,
    );
    return { value: { ...sprites, images: new Map(await Promise.all(loading)) }, bytes };
  },
};

/** Files of a multipack name each other, so loading them as atlases would wait for ever. */
const packLoader: Loader<Pack> = { name: 'atlas file', load: readPack };

async function readPack({ url, read }: LoadContext): Promise<Loaded<Pack>> {
  const file = await read();
  const text = textOfFile(file, url, 'an atlas');
  const isJson = /^\s*[{[]/.test(text);
  const value = isJson ? readJsonAtlas(parseJson(text, url), url) : readLibgdx(text, url);
  return { value, bytes: file.length };
}

async function withRelated(first: Pack, context: LoadContext): Promise<Pack[]> {
  const packs = [first];
  const known = new Set([first.url]);
  for (const { related } of packs) {
    const unknown = [...new Set(related)].filter((url) => !known.has(url));
    for (const url of unknown) known.add(url);
    if (known.size > MOST_FILES) throw tooLarge(first.url, 'the number of files', `${MOST_FILES}`);
    packs.push(...(await Promise.all(unknown.map((url) => context.load(url, packLoader)))));
  }
  return packs;
}
