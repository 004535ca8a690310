import { ZonekitError } from '../base/errors.ts';
import { extensionOf, jsonOfFile, textOfFile } from '../base/files.ts';
import type { Loader } from '../base/loader.ts';

const bytesLoader: Loader = {
  name: 'bytes',
  async load({ read }) {
    const value = await read();
    return { value, bytes: value.length };
  },
};

const textLoader: Loader = {
  name: 'text',
  extensions: ['txt'],
  async load({ url, read }) {
    const file = await read();
    return { value: textOfFile(file, url), bytes: file.length };
  },
};

const jsonLoader: Loader = {
  name: 'json',
  extensions: ['json'],
  async load({ url, read }) {
    const file = await read();
    return { value: jsonOfFile(file, url), bytes: file.length };
  },
};

/** The loaders that a world knows. The one registered last wins a name or an extension. */
export class Loaders {
  readonly #loaders = [bytesLoader, textLoader, jsonLoader];

  register(loader: Loader): void {
    this.#loaders.push(loader);
  }

  choose(url: string, choice: Loader | string | undefined): Loader {
    if (typeof choice === 'object') return choice;
    const loader = this.#loaders.findLast(({ name, extensions }) =>
      choice === undefined ? extensions?.includes(extensionOf(url)) : name === choice,
    );
    if (loader) return loader;
    const wanted = choice === undefined ? 'for this kind of file' : `named "${choice}"`;
    const reason = `there is no loader ${wanted}; pass one, or add one with assets.register()`;
    throw new ZonekitError({ code: 'usage', file: url, reason });
  }
}
